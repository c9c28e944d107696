"""A small made-up project, built by the real program: $WHIPCRACK, or else the release build."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent.parent))
sys.path.append(str(Path(__file__).parents[2] / "tests/web"))

from browsers import browser  # noqa: F401  (a fixture)
from window import Window

from generator.command import main

PROGRAM = Path(os.environ.get("WHIPCRACK", Path(__file__).parents[2] / "build/release/whipcrack"))
CITE = '{{ cite("stomp", "snake.cpp#step_snake", "catalog/kinds.def#Snake") }}'
FILLER = "word " * 100 + CITE
SCENE = '''title = "A stomp kills a Snake"
caption = "You drop onto a Snake."
map = """
#.@.#
#...#
##S##
"""
legend = { S = "Snake" }

[expect]
lands = "first 5: player.vy < 0"
'''
ODDS = """
| Find | Odds |
|---|---|
| Rare | {{ fact("Snake", "hit_points") }} in {{ fact("Jaws", "hit_points") }} |
| None | never |
| Even | {{ fact("Caveman", "hit_points") }} in {{ fact("Vampire", "hit_points") }} |
| Sure | {{ fact("Snake", "hit_points") }} in {{ fact("Snake", "hit_points") }} |
| Fair | {{ fact("Yeti", "hit_points") }} in {{ fact("TombLord", "hit_points") }} |
"""
SOURCE = """// It paces.
void step_snake(Snake& snake) {
    if (snake.x < 0) turn(snake);  // quirk(odd-turn)
}

void step_bat() {}
"""


class Project:
    def __init__(self, root, kinds):
        self.root = root
        self.site = root / "build/wiki/site"
        self.write("src/game/snake.cpp", SOURCE)
        self.write("src/catalog/kinds.def", 'KIND(Bat, "oBat")\nKIND(Snake, "oSnake")\nKIND(Frog, "oFrog")\n')
        self.write("wiki/scenes/monsters/stomp.toml", SCENE)
        self.page("index", "Front")
        self.page("items/everything", "Everything", f"kinds: [{', '.join(kinds)}]")
        self.page("quirks/odd-turn", "Odd turn", "quirk: odd-turn", '{{ clip("stomp") }}')
        self.page(
            "monsters/snake",
            "Snake",
            "kinds: [Snake]\nrelated: [odd-turn]",
            '## Slithering\n\nYou land on frame {{ value("stomp", "lands") }}, by [[everything]]. '
            + CITE
            + '\n\n{{ clip("stomp") }}\n\n{{ attacks_on("Snake") }}',
        )

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def page(self, address, title, matter="", body=""):
        self.write(
            f"wiki/pages/{address}.md", f"---\ntitle: {title}\nlead: A lead.\n{matter}\n---\n{body}\n\n{FILLER}\n"
        )

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def build(self, *options):
        return main(["--program", str(PROGRAM), *map(str, options)], self.root)

    def built(self, name):
        return (self.site / name).read_text("utf-8")


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    """They share one cache, so the tests also show that it never hides a change."""
    facts = json.loads(subprocess.run([PROGRAM, "facts", "--pack", "builtin"], capture_output=True, check=True).stdout)
    cache = tmp_path_factory.mktemp("cache")

    def make():
        project = Project(tmp_path_factory.mktemp("project"), [kind for kind in facts["kinds"] if kind != "Snake"])
        project.site.parent.mkdir(parents=True)
        (project.site.parent / "cache").symlink_to(cache)
        return project

    return make


@pytest.fixture
def project(new_project):
    return new_project()


@pytest.fixture(scope="session")
def sample(new_project):
    """Built once, for tests that only read."""
    project = new_project()
    project.page("mechanics/level-viewer", "Level viewer", body="{{ level_viewer() }}")
    project.page("mechanics/attack-table", "Attack table", body="{{ attack_table() }}")
    project.page("mechanics/tables", "Tables", body='{{ table("prices") }}{{ monster_table("Whip") }}' + ODDS)
    project.page("weapons/whip", "Whip", body='{{ clip("stomp") }}')
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.media.SEEDS", range(1, 2))
        assert project.build() == 0
    return project


@pytest.fixture
def page(browser, address):  # noqa: F811
    """No page may throw, or ask for anything from outside the site. Each file of tests has its own `address`."""
    page = Window(browser, address)
    page.resize(1280, 800)
    yield page
    assert page.close() == []
