"""Hosts that get something wrong, or allow less than most."""

from samples import FLAT


def test_a_damaged_program_is_blamed_on_the_host_and_not_on_the_browser(visit):
    tab = visit(None)
    (program,) = tab.host.site.glob("*.wasm")
    program.write_text("<!doctype html>")
    tab.go("")
    tab.find("#splash.failed")
    assert "the host has damaged or blocked its program" in tab.text("#progress")


def test_the_page_says_so_when_its_script_does_not_load(visit):
    tab = visit()
    assert tab.all("#no-script") == []
    tab = visit(None)
    (script,) = tab.host.site.glob("main-*.js")
    script.write_text("")
    tab.go("")
    tab.until(lambda: "must come from a web server" in tab.text("#splash"))


def test_a_link_is_copied_on_plain_http(visit):
    listen = "addEventListener('copy', (event) => { window.copied = event.clipboardData.getData('text/plain'); });"
    tab = visit(FLAT, before="delete Navigator.prototype.clipboard;" + listen)
    tab.click("Share")
    tab.until(lambda: tab.find("#link").get_attribute("value"))
    tab.click("Copy link")
    tab.until(lambda: tab.text("#share-remark") == "Copied.")
    assert tab.ask("window.copied") == tab.find("#link").get_attribute("value")
