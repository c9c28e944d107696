"""build/web/site in Chromium, from a plain static host. $WHIPCRACK, or the release build, checks its replays."""

import contextlib
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from tab import ROOT, Tab

expect.set_options(timeout=30_000)


class QuietHandler(SimpleHTTPRequestHandler):
    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host(tmp_path):
    """The site is in a folder of it, as on most hosts."""
    site = shutil.copytree(ROOT / "build/web/site", tmp_path / "host/games/whipcrack")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path / "host")) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        server.site = site
        server.address = f"http://127.0.0.1:{server.server_port}/games/whipcrack/"
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, host, tmp_path):
    """Each visit is a new player's. None may throw, log an error, upload, or ask another site for anything."""
    faults, contexts = [], []

    def check(request):
        if request.method != "GET" or not request.url.removeprefix("blob:").startswith(host.address.split("/games")[0]):
            faults.append(f"{request.method} {request.url}")

    def visit(link="", before="", room=None, **options):
        context = browser.new_context(**{"viewport": {"width": 640, "height": 560}, **options})
        contexts.append(context)
        context.on("request", check)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: line.type in ("error", "warning") and faults.append(line.text))
        context.add_init_script(before)
        tab = Tab(context.new_page(), host.address, tmp_path)
        if room:  # Before the first write, as Chromium then trusts what it found for a while.
            tab.limit_storage(room)
        return tab.open(link)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
