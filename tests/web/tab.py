"""What a player does with the page, and the native program's view of what he played."""

import base64
import os
import subprocess
import time
import zipfile
import zlib
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
PROGRAM = Path(os.environ.get("WHIPCRACK", ROOT / "build/release/whipcrack"))


def level(author="SOMEONE", sign="HELLO", hearts=7):
    """A flat floor, with a sign where the player starts to walk."""
    rows = ["0" * 40] * 9 + ["000@I".ljust(38, "0") + "X0"] + ["1" * 40] * 22
    return "\r\n".join([*rows, author, "CAVE", str(hearts), "4", "4", "NONE", "2", "", "", "1", sign]).encode()


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


FLAT = f"#v=1&lvl={packed(level())}"


def native(*arguments):
    return subprocess.run([PROGRAM, *arguments, "--pack", "builtin"], capture_output=True, text=True, check=True).stdout


def player_at(replay, frame):
    (line,) = (line for line in native("replay", replay, "--things", str(frame)).split("\n") if "oPlayer1 " in line)
    return [int(word) / 64 for word in line.split()[2:4]]


class Tab:
    def __init__(self, page, address, scratch):
        self.page = page
        self.keys = page.keyboard
        self.device = page.context.new_cdp_session(page)
        self.address = address
        self.scratch = scratch

    def open(self, link=""):
        self.page.goto("about:blank")
        self.page.goto(self.address + link)
        self.page.wait_for_selector("body.ready")
        return self

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.run
            self.page.wait_for_timeout(30)

    @property
    def run(self):
        return self.page.evaluate("whipcrack.status().run")

    @property
    def digest(self):
        return self.page.evaluate("whipcrack.digest()")

    @property
    def hearts(self):
        return int(self.digest.split()[5])

    def play_frames(self, count):
        goal = self.run["frame"] + count
        self.until(lambda: self.run["frame"] >= goal)

    def hold(self, key, frames):
        self.keys.down(key)
        self.play_frames(frames)
        self.keys.up(key)

    def press(self, *keys):
        for key in keys:
            self.keys.press(key)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def downloaded(self, act):
        with self.page.expect_download() as waiting:
            act()
        path = self.scratch / waiting.value.suggested_filename
        waiting.value.save_as(path)
        return path

    def from_dialog(self, dialog, button):
        self.click(dialog)
        path = self.downloaded(lambda: self.click(button))
        self.click("Close")
        return path

    def recording(self):
        return self.from_dialog("Share", "Download")

    def exported(self):
        with zipfile.ZipFile(self.from_dialog("Saves", "Export")) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def drop(self, name, data):
        files = self.page.evaluate_handle(
            """([name, letters]) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([Uint8Array.from(atob(letters), (it) => it.charCodeAt(0))], name));
                return transfer;
            }""",
            [name, base64.b64encode(data).decode()],
        )
        self.page.dispatch_event("#screen", "drop", {"dataTransfer": files})

    def pick(self, path):
        with self.page.expect_file_chooser() as waiting:
            self.click("Open")
        waiting.value.set_files(path)

    def says(self, words):
        expect(self.page.locator("#notices")).to_contain_text(words)

    def limit_storage(self, size):
        """None lifts the limit."""
        limit = {"origin": self.address.split("/games")[0], **({"quotaSize": size} if size else {})}
        self.device.send("Storage.overrideQuotaForOrigin", limit)

    def set_hidden(self, hidden):
        """A headless browser shows all of its tabs."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
