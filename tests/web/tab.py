"""What a player does with the page."""

import base64
import os
import zipfile
from pathlib import Path

from samples import ROOT
from selenium.webdriver import ActionChains
from window import Window

SITE = Path(os.environ.get("WHIPCRACK_SITE", ROOT / "build/web/site"))


class Tab(Window):
    def __init__(self, browser, host, scratch):
        super().__init__(browser, f"{host.origin}/games/whipcrack/")
        self.host = host
        self.scratch = scratch

    def open(self, link=""):
        """Loads the page afresh. A new player says no to importing the original."""
        self.driver.get("about:blank")
        self.go(link)
        self.find("body.ready")
        if "PLAY WITHOUT IT" in self.rows:
            self.choose("PLAY WITHOUT IT")
        return self

    def reload(self):
        self.driver.refresh()
        self.find("body.ready")

    def follow(self, link):
        """As when a link is pasted over the address of the open page."""
        self.do("location.hash = arguments[0]", link)

    def describe(self):
        return self.ask("window.whipcrack && [whipcrack.status(), whipcrack.menu()]"), super().describe()

    @property
    def status(self):
        return self.ask("whipcrack.status()")

    @property
    def run(self):
        return self.status["run"]

    @property
    def digest(self):
        return self.ask("whipcrack.digest()")

    @property
    def hearts(self):
        return int(self.digest.split()[5])

    @property
    def rows(self):
        return self.ask("whipcrack.menu()?.rows ?? []")

    @property
    def warns_of_leaving(self):
        """WebDriver answers the real question itself, unseen."""
        return self.ask("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    def says(self, words):
        self.until(lambda: words in self.text("#notices"))

    def play_frames(self, count):
        goal = self.run["frame"] + count
        self.until(lambda: self.run["frame"] >= goal)

    def play_ticks(self):
        """Lets the page draw, where there is no run whose frames could be counted."""
        self.ask("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100))")

    def hold(self, key, frames):
        self.key_down(key)
        self.play_frames(frames)
        self.key_up(key)

    def send_key(self, type_, code, key, **modifiers):
        """For keys and layouts that WebDriver has not got. Says whether the page kept it from the browser."""
        event = {"code": code, "key": key, "bubbles": True, "cancelable": True, **modifiers}
        return not self.ask("document.body.dispatchEvent(new KeyboardEvent(...arguments))", type_, event)

    def choose(self, *labels):
        """Goes through the game's menus."""
        for label in labels:
            self.until(lambda label=label: label in self.rows)
            menu = self.ask("whipcrack.menu()")
            steps = menu["rows"].index(label) - menu["cursor"]
            self.press(*["ArrowDown" if steps > 0 else "ArrowUp"] * abs(steps), "Enter")

    def menu(self, *labels):
        self.click("Menu")
        self.choose(*labels)

    def start_run_that_counts(self):
        self.follow("#seed=1")
        self.until(lambda: (self.run or {}).get("start") == "level")
        self.press("F8")
        self.until(lambda: self.status["atStake"])
        self.hold("x", 2)
        self.do("dispatchEvent(new Event('blur'))")  # It waits, out of harm's way.

    def paint_in_editor(self):
        self.menu("LEVEL EDITOR")
        self.paint()

    def paint(self):
        ActionChains(self.driver).move_to_element_with_offset(self.find("#screen"), -100, -130).click().perform()
        self.until(lambda: self.status["unsaved"])

    def downloaded(self, act):
        self.do("probe.downloads = []")
        act()
        self.until(lambda: self.ask("probe.downloads.length"))
        name, address = self.do(
            """const [name, blob] = probe.downloads[0], reader = new FileReader();
            reader.readAsDataURL(blob);
            return new Promise((resolve) => (reader.onload = () => resolve([name, reader.result])));"""
        )
        (self.scratch / name).write_bytes(base64.b64decode(address.partition(",")[2]))
        return self.scratch / name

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

    def exported_from(self, folder):
        files = self.exported().items()
        return {name.removeprefix(f"{folder}/"): data for name, data in files if name.startswith(f"{folder}/")}

    def share(self, sort=None, **fields):
        """Gives the link from its #, which is empty if there is none, and what the dialog says."""
        self.click("Share")
        if sort:
            self.find(f"#share-{sort}").click()
        for name, value in fields.items():
            self.fill(f"#{name}", value)
        remark = self.until(lambda: self.text("#share-remark"))
        link = self.find("#link").get_property("value").removeprefix(self.address)
        self.click("Close")
        return link, remark

    def drop(self, name, data, **more):
        files = [[each, base64.b64encode(content).decode()] for each, content in {name: data, **more}.items()]
        self.do(
            """const dataTransfer = new DataTransfer();
            for (const [name, letters] of arguments[0])
              dataTransfer.items.add(new File([Uint8Array.from(atob(letters), (it) => it.charCodeAt(0))], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));""",
            files,
        )

    def import_saves(self, data):
        self.do("document.getElementById('notices').replaceChildren()")
        self.drop("saves.zip", data)
        self.says("Imported your saves")
        self.until(lambda: "Importing" not in self.text("#notices"))

    def pick(self, path, act=None):
        self.do("probe.pickers = 0")
        act() if act else self.click("Open")
        self.until(lambda: self.ask("probe.pickers"))
        self.find("#picker").send_keys(str(path))

    def stored_paths(self):
        """Those that IndexedDB has now."""
        return self.do(
            """const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
            return (async () => {
              if ((await indexedDB.databases?.())?.length === 0) return [];
              const database = await result(indexedDB.open("whipcrack"));
              const paths = await result(database.transaction("files").objectStore("files").getAllKeys());
              database.close();
              return paths;
            })();"""
        )

    def set_hidden(self, hidden):
        """A headless browser shows all of its tabs."""
        self.do(
            """Object.defineProperty(document, "hidden", { value: arguments[0], configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));""",
            hidden,
        )

    def become_phone(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 2, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})

    def touch(self, *points):
        """Puts a finger on each point. With none, it lifts them all."""
        fingers = [{"id": at, "x": x, "y": y} for at, (x, y) in enumerate(points)]
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": fingers}
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    def middle_of(self, selector):
        box = self.box(self.find(selector))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, point):
        self.touch(point)
        self.touch()
