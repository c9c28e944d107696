"""What version 1 stored still opens. Its own code made the files in version-1, and gave the digests."""

import base64
import zipfile
from pathlib import Path

from samples import fields_of

FOLDER = Path(__file__).with_name("version-1")
SEED, LEVEL, REPLAY = (FOLDER / "links.txt").read_text().split()
with zipfile.ZipFile(FOLDER / "export.zip") as export:
    FILES = {name: export.read(name) for name in export.namelist() if name != "whipcrack-data.txt"}
LAST_DIGEST = "348 rHighscores f975a2df 0 0 4 4 4 0 390 da44e38e"


def check_all_is_there(tab):
    kept = tab.exported()
    assert fields_of(kept["save.txt"]) == fields_of(FILES["save.txt"])
    assert fields_of(kept["preferences.txt"])["timer"] == "yes"
    assert all(kept[name] == data for name, data in FILES.items() if "/" in name)
    tab.menu("REPLAYS", "2026-12-30-062507")
    tab.press("End")
    assert tab.digest == LAST_DIGEST
    tab.menu("NEW GAME", "CUSTOM LEVELS", "old cave")
    assert tab.hearts == 12
    tab.press("F9")
    assert tab.run["seed"] == 5


def test_links(visit):
    tab = visit(SEED)
    assert tab.digest == "0 rLevel f9d167bc 0 0 4 4 4 0 703 3c7d1851"
    assert tab.open(LEVEL).hearts == 12
    tab.open(REPLAY).press("End")
    assert tab.digest == LAST_DIGEST


def test_an_export(visit):
    tab = visit()
    tab.import_saves((FOLDER / "export.zip").read_bytes())
    check_all_is_there(tab)


def test_storage(visit):
    tab = visit(None)
    tab.go("..")
    tab.do(
        """const request = indexedDB.open("whipcrack", 1);
        request.onupgradeneeded = () => {
          const table = request.result.createObjectStore("files", { keyPath: "path" });
          for (const [path, letters] of Object.entries(arguments[0]))
            table.put({ path, bytes: Uint8Array.from(atob(letters), (it) => it.charCodeAt(0)), modified: 1e12 });
        };
        return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));""",
        {f"/data/{name}": base64.b64encode(data).decode() for name, data in FILES.items()},
    )
    check_all_is_there(tab.open())
