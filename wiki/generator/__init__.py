"""Turns pages, scenes and the facts of the engine into a site. See docs/wiki.md."""
