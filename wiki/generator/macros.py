"""What a page can write between {{ and }} or [[ and ]], and a record of what it used."""

import base64
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import wraps
from pathlib import Path
from typing import Any

from markupsafe import Markup

from . import fragments
from .fragments import Fragment, join, link, text
from .media import LEVELS, SEEDS, map_url
from .pages import Page
from .problems import WikiError, unknown
from .prose import BLOCK, CITATION, Tokens
from .scenes import Scene
from .source import Place
from .templates import render
from .wiki import Wiki

PAGE_OF_ATTACK = {"Stomp": "stomping", "Wind-up": "whip"}  # Any other's slug is its name.


@dataclass(frozen=True)
class Reference:
    scenes: tuple[str, ...]
    places: tuple[Place, ...]


@dataclass
class Uses:
    scenes: set[str] = field(default_factory=set)
    clips: list[str] = field(default_factory=list)
    pages: set[str] = field(default_factory=set)
    references: list[Reference] = field(default_factory=list)
    runs: set[str] = field(default_factory=set)  # Their tokens. A run proves what is said of it.
    maps: bool = False


class Macros:
    def __init__(self, wiki: Wiki, page: Page) -> None:
        self._wiki = wiki
        self._page = page
        self.tokens = Tokens()
        self.uses = Uses()

    def by_name(self) -> dict[str, Callable[..., object]]:
        words: list[Callable[..., object]] = [self.cite, self.clip, self.table, self.attacks_on, self.attack_results]
        words += [self.attack_table, self.monster_table, self.damaged_by, self.level_viewer, self.best_run]
        # What stands in for a failed macro lets the rest of the page be checked: a number must still do sums.
        stand_ins = {macro: CITATION if macro == self.cite else "" for macro in words}
        return {
            **{macro.__name__: self._reporting(macro, stand_in) for macro, stand_in in stand_ins.items()},
            "value": self._reporting(self.value, 1),
            "fact": self._reporting(self.fact, 1),
        }

    def _reporting(self, macro: Callable[..., object], stand_in: object) -> Callable[..., object]:
        @wraps(macro)
        def call(*arguments: str) -> object:
            try:
                return macro(*arguments)
            except WikiError as error:
                written = f"{macro.__name__}(" + ", ".join(f'"{argument}"' for argument in arguments)
                self._wiki.problems.add(self._page.path, f"{macro.__name__}: {error}", self._page.line_of(written))
                return stand_in

        return call

    def page_link(self, page: Page, label: str = "") -> Fragment:
        if page is self._page:
            return text(label or page.title)
        self.uses.pages.add(page.slug)
        return link_to_page(page, self._page.root, label)

    def slug_link(self, slug: str, label: str = "") -> Fragment:
        if slug in self._wiki.pages:
            return self.page_link(self._wiki.pages[slug], label or self._wiki.pages[slug].linked_as)
        cause = f"link: {unknown('page', slug, self._wiki.pages)}"
        self._wiki.problems.add(self._page.path, cause, self._page.line_of(f"[[{slug}"), awaits_page=True)
        return text(label or slug)

    def scene(self, name: str) -> Scene:
        scene = self._wiki.scenes[name]
        self.uses.scenes.add(name)
        return scene

    def _kind_link(self, kind: str) -> Fragment:
        name = self._wiki.facts.name(kind)
        page = self._wiki.page_of_kind.get(kind)
        return self.page_link(page, name) if page else text(name)

    def _attack_link(self, attack: str) -> Fragment:
        page = self._wiki.pages.get(slug_of_attack(attack))
        return self.page_link(page, attack) if page else text(attack)

    def _cell(self, cell: Any) -> Fragment:
        if isinstance(cell, list):
            return join(map(self._cell, cell))
        return self._kind_link(cell["kind"]) if isinstance(cell, dict) else text(cell)

    def cite(self, *names: str) -> str:
        scenes = tuple(self.scene(name).name for name in names if "#" not in name and "/" not in name)
        places = tuple(self._wiki.source.find(name) for name in names if "#" in name or "/" in name)
        if not scenes or not places:
            raise WikiError('a citation needs at least one scene and one "FILE#NAME"')
        reference = Reference(scenes, places)
        if reference not in self.uses.references:
            self.uses.references.append(reference)
        number = self.uses.references.index(reference) + 1
        html = Markup('<sup class="cite" data-search-exclude><a href="#ref-{0}" title="{1}">[{0}]</a></sup>')
        title = self.scene(scenes[0]).title
        return self.tokens.add(Fragment(html.format(number, title), rf"\[{number}\]"), CITATION)

    def value(self, name: str, expectation: str) -> float | str:
        scene = self.scene(name)
        scene.demand_played()
        return scene.value(expectation) if scene.passed else 1  # The scene's own failure is the one to report.

    def fact(self, kind: str, name: str) -> object:
        return self._wiki.facts.field(kind, name)

    def clip(self, name: str) -> str:
        self.uses.clips.append(name)
        scene, root = self.scene(name), self._page.root
        scene.demand_played()
        if not (picture := self._wiki.media.clips.get(name)):  # Only checking, or its failure is reported already.
            return "\n\n"
        html = render("clip.html", wiki=self._wiki, scene=scene, picture=picture, root=root, on_own_page=False)
        caption = text(scene.caption or scene.title).markdown
        markdown = f"![{text(scene.title).markdown}]({root}{picture.url})\n\n*{caption}*"
        return self.tokens.add(Fragment(html, markdown), BLOCK)

    def _table(self, columns: list[Fragment], rows: list[list[Fragment]], style: str = "") -> str:
        return self.tokens.add(fragments.table(columns, rows, style), BLOCK)

    def table(self, name: str) -> str:
        columns, rows = self._wiki.facts.table(name)
        return self._table(list(map(self._cell, columns)), [list(map(self._cell, row)) for row in rows])

    def attacks_on(self, kind: str) -> str:
        results = self._wiki.facts.attacks_on(kind)
        rows = [[self._attack_link(attack), outcome(result)] for attack, result in results.items()]
        return self._table([text("Attack"), text("Result")], rows)

    def attack_results(self, attack: str) -> str:
        results = self._wiki.facts.results_of(attack)
        rows = [[self._kind_link(kind), outcome(result)] for kind, result in results.items()]
        return self._table([text("Target"), text(attack)], rows)

    def attack_table(self) -> str:
        facts = self._wiki.facts
        rows = [[self._kind_link(kind), *map(outcome, facts.attacks_on(kind).values())] for kind in facts.targets]
        return self._table([text("Target"), *map(self._attack_link, facts.attacks)], rows, "matrix")

    def monster_table(self, *attacks: str) -> str:
        facts = self._wiki.facts
        results = [facts.results_of(attack) for attack in attacks]
        monsters = [kind for kind in facts.targets if facts.field(kind, "group") == "monster"]
        rows = [
            [
                self._kind_link(kind),
                text(facts.kind(kind).get("hit_points")),
                *(outcome(each[kind]) for each in results),
            ]
            for kind in sorted(monsters, key=facts.name)
        ]
        return self._table([text("Monster"), text("Hit points"), *map(text, attacks)], rows)

    def damaged_by(self, attack: str) -> str:
        links: dict[str, Fragment] = {}
        for kind in self._wiki.facts.hurt_by(attack):
            page = self._wiki.page_of_kind.get(kind)  # A hanging Spider and a hopping one are one monster.
            each = self.page_link(page) if page else self._kind_link(kind)
            links[each.text.casefold()] = each
        if not links:
            raise WikiError(f"'{attack}' damages nothing")
        return self.tokens.add(fragments.in_prose([links[name] for name in sorted(links)]))

    def best_run(self, name: str = "builtin", words: str = "") -> str:
        """With no `words`, the link gives the time, which takes the run's pack to find."""
        replay = self._wiki.project / f"content/runs/{name}.txt"
        if not replay.is_file():
            raise WikiError(f"there is no {replay}")
        label = text(words or self._time_of_win(replay))
        data = base64.urlsafe_b64encode(zlib.compress(replay.read_bytes(), 9)).decode().rstrip("=")
        url = f"{self._page.root}play/index.html#v=1&replay={data}"
        token = self.tokens.add(link(label, url) if self._wiki.game else label)
        self.uses.runs.add(token)
        return token

    def _time_of_win(self, replay: Path) -> str:
        run = self._wiki.program.verify(replay)
        if not run["won"]:
            raise WikiError(f"{replay} does not win")
        minutes, milliseconds = divmod(run["game_time_ms"], 60_000)
        return f"a win in {minutes}:{milliseconds / 1000:05.2f}"

    def level_viewer(self) -> str:
        self.uses.maps = True
        root = self._page.root
        pack = Path(self._wiki.program.pack).name
        html = render("level_viewer.html", wiki=self._wiki, levels=LEVELS, seeds=SEEDS, root=root, pack=pack)
        rows = [
            [text(level), join((link(text(seed), root + map_url(level, seed)) for seed in SEEDS), " ")]
            for level in LEVELS
        ]
        return self.tokens.add(Fragment(html, fragments.table([text("Level"), text("Seeds")], rows).markdown), BLOCK)


def outcome(result: str) -> Fragment:
    """Tinted, so that a table of them can be read at a glance."""
    tint = next((word for word in ("player", "killed", "damage", "nothing") if word in result), "other")
    return replace(text(result), cell_class=f"outcome-{tint}")


def slug_of_attack(attack: str) -> str:
    return PAGE_OF_ATTACK.get(attack, attack.lower().replace(" ", "-"))


def link_to_page(page: Page, root: str, label: str = "") -> Fragment:
    return link(text(label or page.title), f"{root}{page.address}.html", f"{root}{page.address}.md")
