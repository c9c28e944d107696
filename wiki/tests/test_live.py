"""The wiki with the web build, as static files in Chromium."""

import io
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from conftest import PROGRAM

GAME = Path(__file__).parents[2] / "build/web/site"
pytestmark = pytest.mark.skipif(not GAME.exists(), reason="it needs `./run web --no-serve`")
expect.set_options(timeout=30_000)


def whipcrack(*arguments):
    return subprocess.run([PROGRAM, *arguments, "--pack", "builtin"], capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def live(new_project):
    project = new_project()
    project.page("mechanics/level-viewer", "Level viewer", body="{{ level_viewer() }}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.media.SEEDS", range(1, 2))
        assert project.build("--game", GAME) == 0
    return project


@pytest.fixture(scope="module")
def page(live):
    faults = []
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=live.site))
    with server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=f"http://127.0.0.1:{server.server_port}")
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        yield page
        server.shutdown()
    assert faults == []


def test_a_scene_runs_live_steps_and_hands_over_the_controls(page, live):
    digest = whipcrack("replay", live.site / "replays/stomp.txt", "--digest").splitlines()
    page.goto("/monsters/snake.html")
    page.get_by_role("button", name="Play this scene").click()
    scene = page.frame_locator("figure iframe")

    def ask(question):
        return scene.locator("body").evaluate(f"() => whipcrack.{question}")

    expect(scene.locator("#frame")).to_have_text(f"frame {len(digest) - 2}")
    assert ask("digest()") == digest[-1]
    scene.get_by_role("slider").fill("3")
    scene.get_by_role("button", name="One frame on").click()
    assert ask("digest()") == digest[5]

    scene.get_by_role("button", name="Take over").click()
    page.keyboard.press("s")  # A rope, and not the wiki's key for its search.
    expect(scene.get_by_role("button", name="Watch again")).to_be_visible()
    while ask("status().run.frame") < 10:
        page.wait_for_timeout(50)
    assert (digest[-1].split()[7], ask("digest()").split()[7]) == ("4", "3")

    scene.get_by_role("button", name="Watch again").click()
    expect(scene.get_by_role("button", name="Take over")).to_be_visible()
    page.get_by_role("button", name="Back to the clip").click()
    expect(page.locator("figure iframe")).to_have_count(0)


def test_the_level_viewer_draws_any_seed_as_the_program_does(page, tmp_path):
    page.goto("/mechanics/level-viewer.html?level=6&seed=-4321")
    shown = page.get_by_alt_text("The map of level 6 with seed -4321")
    png = shown.evaluate("async (image) => [...new Uint8Array(await (await fetch(image.src)).arrayBuffer())]")
    whipcrack("map", "--seed=-4321", "--level", "6", tmp_path / "map.png")
    drawn, wanted = (Image.open(file).convert("RGB") for file in (io.BytesIO(bytes(png)), tmp_path / "map.png"))
    assert drawn.tobytes() == wanted.tobytes()
    assert page.get_by_role("link", name="Play this level").get_attribute("href").endswith("#v=1&seed=-4321&level=6")


def test_without_the_game_no_clip_offers_it(sample):
    assert "Play this scene" not in sample.built("monsters/snake.html")
    assert not (sample.site / "play").exists()
