"""build/web/site in each browser, from a plain static host. $WHIPCRACK, or the release build, checks its replays."""

import contextlib
import tempfile
from pathlib import Path

import pytest
from browsers import browser  # noqa: F401  (a fixture)
from hosting import probed_copy, running, static_server
from tab import SITE, Tab

# Making the sounds is most of the work of a visit.
SILENCE = "window.Worker = class { postMessage() {} terminate() {} };"


@pytest.fixture
def visit(browser, tmp_path):  # noqa: F811
    """Each visit is a new player's. None may throw, log an error, upload, or ask another site for anything."""
    faults = []
    with contextlib.ExitStack() as stack:

        def visit(link="", before="", phone=False, sounds=False, beside=None):
            """`beside` is a tab of the same player's. A `link` of None opens nothing yet."""
            if phone:
                browser.skip_in("firefox", "webkit", as_="its driver cannot emulate a phone")
            host = beside.host if beside else None
            if not host:
                # The site is in a folder of its host, as on most.
                host = static_server(folder := Path(tempfile.mkdtemp(dir=tmp_path)))
                host.site = probed_copy(SITE, folder / "games/whipcrack", before if sounds else SILENCE + before)
                host.origin = stack.enter_context(running(host))
            tab = Tab(browser, host, tmp_path)
            stack.callback(lambda: faults.extend(tab.close() + host.uploads))
            if phone:
                tab.become_phone(360, 640)
            else:
                tab.resize(640, 560)
            return tab if link is None else tab.open(link)

        yield visit
    assert faults == []
