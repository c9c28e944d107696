"""A quick look at a few pages, which plays only their scenes and draws nothing."""

import re
from collections.abc import Sequence
from pathlib import Path

from .articles import expand
from .problems import Problem, WikiError
from .rules import check_page
from .wiki import Wiki


def check_pages(wiki: Wiki, given: Sequence[Path]) -> list[Problem]:
    paths = {path.resolve() for path in given}
    folder = wiki.project / "wiki/pages"
    for path in given:
        if not (path.is_file() and path.suffix == ".md" and path.resolve().is_relative_to(folder)):
            raise WikiError(f"{path} is not a page under {folder}")
    pages = [page for page in wiki.pages.values() if page.path in paths]
    wiki.scenes.play(name for page in pages for name in re.findall(r"""(?:["']|scene:)([\w-]+)""", page.text))
    scenes: set[str] = set()
    for page in pages:
        if article := expand(wiki, page):
            check_page(wiki, article)
            scenes |= article.macros.uses.scenes
    return [
        problem
        for problem in wiki.problems.found
        if problem.file in paths or (problem.file.suffix == ".toml" and problem.file.stem in scenes)
    ]
