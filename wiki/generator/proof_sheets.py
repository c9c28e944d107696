"""Where references lead: a page for each scene, and one for each source file that is cited."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from .articles import Article
from .cache import digest
from .pages import Page
from .prose import Heading
from .scenes import Scene
from .sheets import Sheet
from .source import Place
from .templates import render
from .wiki import Wiki

SCENE_SECTIONS = [Heading("results", "Expected and actual"), Heading("scene", "The scene")]


@dataclass(frozen=True)
class Excerpt:
    place: Place
    first_line: int
    lines: list[Markup]


class ProofSheets:
    def __init__(self, wiki: Wiki, articles: Sequence[Article]) -> None:
        self._wiki = wiki
        self._users: dict[str, list[Page]] = defaultdict(list)
        self._rules: dict[str, dict[Place, None]] = defaultdict(dict)  # In the order of citation.
        for article in articles:
            for name in article.macros.uses.scenes:
                self._users[name].append(article.page)
            for reference in article.macros.uses.references:
                for name in reference.scenes:
                    self._rules[name] |= dict.fromkeys(reference.places)

    def _coloured(self, text: str, language: str) -> list[Markup]:
        def colour() -> str:
            return highlight(text, get_lexer_by_name(language, stripnl=False), HtmlFormatter(nowrap=True))

        html = self._wiki.program.cache.text(f"{digest(text, language)}.html", colour)
        return [Markup(line) for line in html.removesuffix("\n").split("\n")]

    @cached_property
    def _listings(self) -> dict[str, list[Markup]]:
        files = {place.file for places in self._rules.values() for place in places}
        files |= {place.file for place in self._wiki.source.quirks.values()}
        return {file: self._coloured(self._wiki.source.text(file), "cpp") for file in sorted(files)}

    def _excerpt(self, place: Place) -> Excerpt:
        first, last = self._wiki.source.extent(place)
        return Excerpt(place, first, self._listings[place.file][first - 1 : last])

    def _scene(self, scene: Scene) -> Sheet:
        text = scene.path.read_text("utf-8-sig")
        excerpts = list(map(self._excerpt, self._rules[scene.name]))
        values = {
            "wiki": self._wiki,
            "scene": scene,
            "root": "../",
            "picture": self._wiki.media.clips.get(scene.name),
            "file": scene.path.relative_to(self._wiki.project).as_posix(),
            "text": text.strip(),
            "lines": self._coloured(text, "toml"),
            "excerpts": excerpts,
            "users": self._users[scene.name],
        }
        sections = [*SCENE_SECTIONS, Heading("rules", "The rules")] if excerpts else SCENE_SECTIONS
        html, markdown = render("scene.html", **values), render("scene.md", **values)
        return Sheet(f"scenes/{scene.name}", scene.title, html, markdown, scene.caption, sections)

    def __iter__(self) -> Iterator[Sheet]:
        yield from map(self._scene, self._wiki.scenes.played.values())
        for file, lines in self._listings.items():
            yield Sheet(f"source/{file}", file, render("source.html", wiki=self._wiki, file=file, lines=lines))
