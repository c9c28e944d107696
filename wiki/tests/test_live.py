"""The wiki with the web build, as static files in a browser."""

import io
import subprocess
from pathlib import Path

import pytest
from hosting import probed_copy, running, static_server
from PIL import Image

from conftest import CITE, PROGRAM

GAME = Path(__file__).parents[2] / "build/web/site"
CITY = Path(__file__).parents[2] / "content/runs/builtin-city.txt"
pytestmark = pytest.mark.skipif(not GAME.exists(), reason="it needs `./run web --no-serve`")


def whipcrack(*arguments):
    return subprocess.run([PROGRAM, *arguments, "--pack", "builtin"], capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def live(new_project):
    project = new_project()
    project.page("mechanics/level-viewer", "Level viewer", body='{{ level_viewer() }}\n\n{{ best_run("city") }}' + CITE)
    project.write("content/runs/city.txt", CITY.read_text("utf-8"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.media.SEEDS", range(1, 2))
        assert project.build("--game", GAME) == 0
    return project


@pytest.fixture(scope="module")
def address(live, tmp_path_factory):
    with running(static_server(probed_copy(live.site, tmp_path_factory.mktemp("site")))) as address:
        yield address


def test_a_scene_runs_live_steps_and_hands_over_the_controls(page, live):
    digest = whipcrack("replay", live.site / "replays/stomp.txt", "--digest").splitlines()
    page.go("/monsters/snake.html")
    page.click("Play this scene")
    page.driver.switch_to.frame(page.find("figure iframe"))

    page.until(lambda: page.text("#frame") == f"frame {len(digest) - 2}")
    assert page.ask("whipcrack.digest()") == digest[-1]
    page.fill("#place", "3")
    page.click("One frame on")
    assert page.ask("whipcrack.digest()") == digest[5]

    plain = page.ask("document.getElementById('screen').toDataURL()")
    page.click("Hit boxes")
    page.until(lambda: page.ask("document.getElementById('screen').toDataURL()") != plain)
    assert page.find("#boxes").get_attribute("aria-pressed") == "true"
    assert page.ask("whipcrack.digest()") == digest[5]

    page.click("Take over")
    page.press("s")  # A rope, and not the wiki's key for its search.
    page.until(lambda: page.ask("whipcrack.status().run.frame") >= 10)
    assert (digest[-1].split()[7], page.ask("whipcrack.digest()").split()[7]) == ("4", "3")

    page.click("Watch again")
    page.until(lambda: page.shown_buttons("Take over"))
    page.driver.switch_to.default_content()
    page.click("Back to the clip")
    assert page.all("figure iframe") == []


def test_the_level_viewer_draws_any_seed_as_the_program_does(page, tmp_path):
    page.go("/mechanics/level-viewer.html?level=6&seed=-4321")
    shown = page.find('img[alt="The map of level 6 with seed -4321"]')
    png = page.ask("fetch(arguments[0].src).then(async (it) => [...new Uint8Array(await it.arrayBuffer())])", shown)
    whipcrack("map", "--seed=-4321", "--level", "6", tmp_path / "map.png")
    drawn, wanted = (Image.open(file).convert("RGB") for file in (io.BytesIO(bytes(png)), tmp_path / "map.png"))
    assert drawn.tobytes() == wanted.tobytes()
    assert page.find("a.play-level").get_property("hash") == "#v=2&seed=-4321&level=6"


def test_the_link_to_a_best_run_plays_it(page):
    page.go("/mechanics/level-viewer.html")
    page.driver.get(page.find('a[href*="replay="]').get_property("href"))
    page.until(lambda: page.ask("window.whipcrack?.status().run?.watching"))
    last = whipcrack("replay", CITY, "--digest").splitlines()[-1]
    page.click("Pause")
    page.fill("#place", last.split()[0])
    page.until(lambda: page.ask("whipcrack.digest()") == last)


def test_without_the_game_no_clip_offers_it(sample):
    assert "Play this scene" not in sample.built("monsters/snake.html")
    assert not (sample.site / "play").exists()
