import pytest
from samples import DENY, FLAT, level

WATCH_CONNECTIONS = """
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        window.firstConnection ??= this;
        return transaction.apply(this, given);
    };
"""


def keep(tab, name):
    tab.drop(name, level())
    tab.until(lambda: f"/data/levels/{name}" in tab.stored_paths())


def test_two_tabs_keep_each_others_files(visit):
    one = visit()
    other = visit(beside=one)
    keep(one, "one.lvl")
    keep(other, "other.lvl")
    other.until(lambda: "levels/one.lvl" in other.exported())
    assert {"levels/one.lvl", "levels/other.lvl"} <= other.open().exported().keys()


def test_it_asks_that_its_storage_last(visit):
    ask = "Object.defineProperty(navigator, 'storage', { value: { persist: async () => (window.hasAsked = true) } });"
    assert visit(before=ask).ask("window.hasAsked")


@pytest.mark.parametrize("loss", ["firstConnection.close()", "indexedDB.deleteDatabase('whipcrack')"])
def test_a_closed_connection_is_opened_again_and_nothing_is_lost(visit, loss):
    tab = visit(before=WATCH_CONNECTIONS)
    keep(tab, "before.lvl")
    tab.do(loss)
    keep(tab, "after.lvl")
    assert "storage" not in tab.text("#notices")
    assert {"levels/before.lvl", "levels/after.lvl"} <= tab.open().exported().keys()


def test_it_says_when_storage_is_denied_and_plays_on_and_warns_of_leaving(visit):
    tab = visit(before=DENY)
    tab.says("denies this page its storage")
    assert not tab.warns_of_leaving
    tab.follow(FLAT)
    tab.until(lambda: tab.hearts == 7)
    tab.hold("ArrowRight", 5)
    assert any(name.startswith("recordings/") for name in tab.exported())
    assert tab.warns_of_leaving and "Kept" not in tab.text("#notices")


def test_it_says_when_storage_is_full_and_saves_again_when_there_is_room(visit, browser):
    browser.skip_in("firefox", "webkit", as_="its driver cannot limit storage")
    tab = visit(None)
    tab.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": tab.host.origin, "quotaSize": 1})
    tab.open().drop("flat.lvl", level())
    tab.says("storage is full")
    tab.hold("ArrowRight", 5)
    tab.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": tab.host.origin})
    tab.until(lambda: "storage is full" not in tab.text("#notices"))
    assert "levels/flat.lvl" in tab.open().exported()


def kept_and_then_updated(visit):
    """The host has a newer version, and the tab has not heard of it."""
    tab = visit()
    site = tab.host.site
    tab.until(lambda: tab.ask("navigator.serviceWorker.controller !== null"))
    (first_cache,) = tab.ask("caches.keys()")

    (script,) = site.glob("main-*.js")
    script.rename(site / "main-NEWER000.js")
    for name in ["index.html", "service-worker.js"]:
        text = (site / name).read_text().replace(script.name, "main-NEWER000.js")
        (site / name).write_text(text.replace(first_cache.split()[-1], "newer").replace("<title>", "<title>New "))
    return tab


def test_half_an_update_leaves_the_kept_version_playing(visit):
    tab = kept_and_then_updated(visit)
    (tab.host.site / "main-NEWER000.js").unlink()
    tab.open(FLAT).hold("ArrowRight", 3)
    assert tab.ask("document.title") == "Whipcrack"


def test_a_damaged_file_of_an_update_is_not_kept(visit):
    tab = kept_and_then_updated(visit)
    script = tab.host.site / "main-NEWER000.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:1000])
    assert tab.open().ask("document.title") == "Whipcrack"
    script.write_bytes(whole)
    assert tab.open().ask("document.title") == "New Whipcrack"


def test_an_update_that_meets_the_old_page_is_not_kept(visit):
    tab = kept_and_then_updated(visit)
    page = tab.host.site / "index.html"
    page.write_text(page.read_text().replace("main-NEWER000.js", "main-OLDER000.js"))
    outcome = """navigator.serviceWorker.ready.then((it) => it.update()).then(({ installing }) => new Promise((done) =>
        installing.onstatechange = () => done(installing.state)))"""
    assert tab.ask(outcome) == "redundant"


def test_it_takes_up_an_update_and_works_offline(visit):
    tab = kept_and_then_updated(visit)
    assert tab.open().ask("document.title") == "New Whipcrack"
    tab.ask("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    tab.until(lambda: [name.split()[-1] for name in tab.ask("caches.keys()")] == ["newer"])

    tab.host.shutdown()
    tab.host.server_close()
    tab.open(FLAT).hold("ArrowRight", 3)
    assert tab.ask("document.title") == "New Whipcrack"
