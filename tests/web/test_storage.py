import re

from playwright.sync_api import expect
from tab import FLAT, Tab, level, player_at

DENY = "IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); };"


def test_progress_and_bindings_outlast_a_reload_and_move_to_another_browser(visit):
    tab = visit(FLAT)
    tab.press("Tab", "ArrowUp", "Enter", *["ArrowDown"] * 3, "Enter", "d", "Escape", "Escape")  # Right is now D.
    tab.page.goto(f"{tab.address}#seed=1")
    tab.until(lambda: tab.run["start"] == "level")
    tab.press("F8")  # A run that counts.
    tab.play_frames(3)
    tab.hold("Escape", 3)
    tab.hold("a", 3)  # He gives up.
    tab.until(lambda: tab.hearts <= 0)
    tab.until(lambda: tab.hold("x", 3) or tab.play_frames(3) or "rLevel" not in tab.digest)

    tab.page.reload()
    tab.page.wait_for_selector("body.ready")
    kept = tab.exported()
    assert re.search(rb"deaths.level-1 +1", kept["save.txt"])
    assert any(name.startswith("recordings/") for name in kept)

    other = visit()
    other.pick(tab.from_dialog("Saves", "Export"))
    other.says("Imported your saves")
    expect(other.page.get_by_text("Importing")).to_have_count(0)
    other.open(FLAT).hold("d", 12)
    replay = other.recording()
    assert player_at(replay, "last")[0] > player_at(replay, 0)[0] + 16
    assert other.exported()["save.txt"] == kept["save.txt"]


def test_two_tabs_keep_each_others_files(visit):
    one = visit()
    other = Tab(one.page.context.new_page(), one.address, one.scratch).open()
    for tab, name in [(one, "one.lvl"), (other, "other.lvl")]:
        tab.drop(name, level())
        tab.says(name)
    other.until(lambda: "levels/one.lvl" in other.exported())
    assert {"levels/one.lvl", "levels/other.lvl"} <= other.open().exported().keys()


def test_it_says_when_storage_is_denied_and_plays_on(visit):
    tab = visit(FLAT, DENY)
    tab.says("denies this page its storage")
    tab.hold("ArrowRight", 5)
    assert any(name.startswith("recordings/") for name in tab.exported())


def test_it_says_when_storage_is_full_and_saves_again_when_there_is_room(visit):
    tab = visit(room=1)
    tab.drop("flat.lvl", level())
    tab.says("storage is full")
    tab.hold("ArrowRight", 5)
    tab.limit_storage(None)
    expect(tab.page.get_by_text("storage is full")).to_have_count(0)
    assert "levels/flat.lvl" in tab.open().exported()


def test_it_takes_up_an_update_and_works_offline(visit, host):
    tab = visit()
    tab.until(lambda: tab.page.evaluate("navigator.serviceWorker.controller !== null"))
    (first_cache,) = tab.page.evaluate("caches.keys()")

    (script,) = host.site.glob("main-*.js")
    script.rename(host.site / "main-NEWER000.js")
    for name in ["index.html", "service-worker.js"]:
        text = (host.site / name).read_text().replace(script.name, "main-NEWER000.js")
        (host.site / name).write_text(text.replace(first_cache.split()[-1], "newer").replace("<title>", "<title>New "))
    expect(tab.open().page).to_have_title("New Whipcrack")
    tab.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    tab.until(lambda: [name.split()[-1] for name in tab.page.evaluate("caches.keys()")] == ["newer"])

    host.shutdown()
    host.server_close()
    tab.device.send("Network.clearBrowserCache")
    tab.open(FLAT).hold("ArrowRight", 3)
    expect(tab.page).to_have_title("New Whipcrack")
