"""The served site in Chromium."""

import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from conftest import PROGRAM
from generator.program import Program
from generator.server import open_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def address(sample):
    program = Program(PROGRAM, "builtin", sample.site.parent / "cache/programs")
    with open_server(sample.site, 0, program) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, address):
    """No page may throw, or ask for anything from outside the site."""
    faults = []
    page = browser.new_page(base_url=address)
    page.on("pageerror", faults.append)
    page.route(lambda url: not url.startswith(address), lambda route: faults.append(route.request.url) or route.abort())
    yield page
    page.close()
    assert faults == []


def test_search_finds_a_page(page):
    page.goto("/")
    page.get_by_role("textbox", name="Search").press_sequentially("slithering")
    page.locator('.md-search-result__link[href*="snake.html#slithering"]').click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Snake")


def test_a_clip_plays(page):
    page.goto("/monsters/snake.html")
    clip = page.locator('figure[data-scene="stomp"] img')
    clip.scroll_into_view_if_needed()
    page.wait_for_function("image => image.naturalWidth > 0", arg=clip.element_handle())
    frames = set()
    for _ in range(100):
        frames.add(clip.screenshot())
        if len(frames) == 3:
            break
    assert len(frames) == 3


def test_the_level_viewer_shows_any_seed(page):
    page.goto("/mechanics/level-viewer.html?level=5")
    page.get_by_role("spinbutton", name="Seed").fill("4321")
    shown = page.get_by_alt_text("The map of level 5 with seed 4321")
    page.wait_for_function("image => image.complete && image.naturalWidth > 600", arg=shown.element_handle())
    assert page.url.endswith("?level=5&seed=4321")


def test_the_level_viewer_says_when_a_static_copy_lacks_a_map(page):
    page.route("**/maps/1-99.png", lambda route: route.fulfill(status=404))
    page.goto("/mechanics/level-viewer.html?seed=99")
    expect(page.get_by_text("This copy of the wiki holds seeds")).to_be_visible()
    expect(page.locator(".command")).to_have_text("whipcrack map --seed 99 --level 1 map.png")


@pytest.mark.parametrize("name", ["index", "monsters/snake", "mechanics/attack-table", "scenes/stomp"])
def test_a_page_fits_a_phone(page, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"/{name}.html")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
