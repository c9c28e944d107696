"""The browsers that the page's and the wiki's tests run in, through WebDriver.

$WHIPCRACK_BROWSERS picks among chromium, firefox and webkit, with commas between. It is chromium by default.
"""

import contextlib
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

# Every driver is named below, so Selenium has no cause to fetch one.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
FIREFOX_SERVICES = [
    "app.normandy.enabled",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "dom.push.connection.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "toolkit.telemetry.enabled",
]


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"these tests need {names[0]} on the PATH: `.ci/run web` installs it"
    return found


@contextlib.contextmanager
def chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


@contextlib.contextmanager
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    for service in FIREFOX_SERVICES:
        options.set_preference(service, False)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("media.cubeb.force_mock_context", True)  # Or with no sound card it plays nothing.
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit(downloads):
    """WebKitGTK cannot do without a display, so it gets one of its own."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = WebKitService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(WebKitOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


STARTERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
CHOSEN = os.environ.get("WHIPCRACK_BROWSERS", "").replace(",", " ").split() or ["chromium"]
if unknown := set(CHOSEN) - STARTERS.keys():
    raise pytest.UsageError(f"WHIPCRACK_BROWSERS takes {', '.join(STARTERS)}, not {', '.join(unknown)}")


class Browser:
    def __init__(self, name, driver, downloads):
        self.name = name
        self.driver = driver
        self.downloads = downloads
        self.home = driver.current_window_handle  # It stays open, or the session would end with a test's window.
        self.current = self.home

    def skip_in(self, *names, as_):
        if self.name in names:
            pytest.skip(f"{self.name}: {as_}")


@pytest.fixture(scope="session", params=CHOSEN)
def browser(request, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("downloads")
    with STARTERS[request.param](downloads) as driver:
        yield Browser(request.param, driver, downloads)
