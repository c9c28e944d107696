"""The served site in a browser."""

import pytest
from hosting import probed_copy, running, static_server

from conftest import PROGRAM
from generator.program import Program
from generator.server import open_server


@pytest.fixture(scope="module")
def site(sample, tmp_path_factory):
    return probed_copy(sample.site, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def address(sample, site):
    with running(open_server(site, 0, Program(PROGRAM, "builtin", sample.site.parent / "cache/programs"))) as address:
        yield address


def test_search_finds_a_page(page):
    page.go("/")
    page.find('input[name="query"]').click()
    page.until(lambda: "start searching" in page.text(".md-search-result__meta"))
    page.press(*"slithering")
    # In one step, as each letter makes the list anew.
    follow = "const link = document.querySelector(arguments[0]); link?.click(); return !!link"
    page.until(lambda: page.do(follow, '.md-search-result__link[href*="snake.html#slithering"]'))
    page.until(lambda: page.text("h1") == "Snake")


def test_a_clip_plays(page):
    page.go("/monsters/snake.html")
    clip = page.find('figure[data-scene="stomp"] img')
    page.do("arguments[0].scrollIntoView({ block: 'center' })", clip)
    page.until(lambda: clip.get_property("naturalWidth") > 0)
    frames = set()
    page.until(lambda: frames.add(clip.screenshot_as_png) or len(frames) == 3)


def test_the_level_viewer_shows_any_seed(page):
    page.go("/mechanics/level-viewer.html?level=5")
    page.fill('input[name="seed"]', "4321")
    shown = page.find('img[alt="The map of level 5 with seed 4321"]')
    page.until(lambda: shown.get_property("complete") and shown.get_property("naturalWidth") > 600)
    assert page.ask("location.search") == "?level=5&seed=4321"


def test_the_level_viewer_says_when_a_static_copy_lacks_a_map(page, site):
    with running(static_server(site)) as page.address:
        page.go("/mechanics/level-viewer.html?seed=99")
        page.until(lambda: "This copy of the wiki holds seeds" in page.text(".level-viewer"))
        assert page.text(".command") == "whipcrack map --seed 99 --level 1 map.png"


def test_a_table_of_attacks_is_tinted(page):
    page.go("/mechanics/attack-table.html")
    tint = page.find("td.outcome-killed").value_of_css_property("background-color")
    assert tint != page.find("td.outcome-nothing").value_of_css_property("background-color")


def sort_by(page, title):
    """Clicks the heading, and gives the cells under it."""
    head = next(head for head in page.all(".sortable th") if head.text == title)
    page.do("arguments[0].click()", head)
    rows = "[...arguments[0].closest('table').tBodies[0].rows]"
    return page.ask(f"{rows}.map((row) => row.cells[arguments[0].cellIndex].textContent)", head)


def test_a_table_sorts_by_amount_or_by_name(page):
    page.go("/mechanics/tables.html")
    prices = [int(cell.strip("$").replace(",", "")) for cell in sort_by(page, "Level 2")]
    assert prices == sorted(prices)
    assert sort_by(page, "Level 2")[0] == f"${max(prices):,}"
    assert sort_by(page, "Item")[0] == "Ankh"
    assert sort_by(page, "Odds") == ["never", "1 in 40", "5 in 20", "3 in 6", "1 in 1"]


@pytest.mark.parametrize("name", ["index", "monsters/snake", "mechanics/attack-table", "scenes/stomp"])
def test_a_page_fits_a_phone_or_the_narrowest_window(page, name):
    width, _ = page.resize(360, 740)
    page.go(f"/{name}.html")
    assert page.ask("document.documentElement.scrollWidth") <= width <= 500
