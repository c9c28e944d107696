"""All that the site is made from."""

from datetime import date
from functools import cached_property
from pathlib import Path

from .facts import Facts
from .media import Media
from .pages import Page, read_pages
from .problems import Problems
from .program import Program
from .scenes import Scenes
from .source import Source


class Wiki:
    def __init__(self, project: Path, program: Program, game: Path | None = None) -> None:
        self.game = game  # The browser build's site, which is published as play/.
        self.project = project
        self.program = program
        self.problems = Problems()
        self.pages = read_pages(project / "wiki/pages", self.problems)
        self.scenes = Scenes(project / "wiki/scenes", program, self.problems)
        self.source = Source(project / "src")
        self.facts = Facts(program)
        self.media = Media(program, self.problems)
        self.date = date.today()

    @cached_property
    def page_of_kind(self) -> dict[str, Page]:
        """Where several pages have a kind, it belongs to the one that lists it earliest, and to a quirk last."""
        claims = [
            (bool(page.quirk), at, page.slug, kind)
            for page in self.pages.values()
            for at, kind in enumerate(page.kinds)
        ]
        return {kind: self.pages[slug] for _, _, slug, kind in sorted(claims, reverse=True)}
