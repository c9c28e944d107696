import io
import os
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tab import ROOT, level, native, packed

MARKUP = "<img src=x onerror=alert(1)>"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_a_dropped_level_plays_and_is_kept_and_a_picked_replay_is_shown(visit):
    tab = visit()
    tab.drop("flat.lvl", level(hearts=9))
    tab.until(lambda: tab.hearts == 9)
    tab.drop("flat.lvl", level(hearts=8))
    tab.until(lambda: tab.hearts == 8)
    kept = tab.exported()
    assert [kept["levels/flat.lvl"], kept["levels/flat-2.lvl"]] == [level(hearts=9), level(hearts=8)]

    tab.pick(ROOT / "content/demo.txt")
    tab.until(lambda: tab.run["watching"])
    tab.press("End")
    assert tab.digest == native("replay", ROOT / "content/demo.txt", "--digest").split("\n")[-2]


def test_bad_files_and_links_are_refused_by_name_and_the_run_goes_on(visit):
    tab = visit("#v=1&seed=5&level=2")
    for name, data, cause in [
        ("short.lvl", level().replace(b"000@I", b"@I"), "short.lvl:10"),
        ("huge.lvl", b"0" * (2**20 + 1), "the limit for a level is 1 MiB"),
        ("long.txt", b"frames 10000001", "10,000,000 frames"),
        ("hex.txt", b"start level 1\nat 0x10 5", "hex.txt:2"),
        ("photo.png", b"", "this takes a replay"),
        ("other.exe", b"hello", "neither a Windows program nor a zip"),
        ("cut.zip", zipped({"a": "b"})[:30], "cut off or damaged"),
        ("stray.zip", zipped({"whipcrack-data.txt": "# whipcrack-data 1", "../a": ""}), "leaves the zip's folder"),
        ("newer.zip", zipped({"whipcrack-data.txt": "# whipcrack-data 2"}), "a newer Whipcrack"),
        ("sick.zip", zipped({"whipcrack-data.txt": "# whipcrack-data 1", "save.txt": "?"}), "sick.zip: save.txt"),
    ]:
        tab.drop(name, data)
        tab.says(cause)
    for link, cause in [
        ("v=2&seed=1", "from a newer Whipcrack"),
        ("v=1&seed=2147483648", "seed must be a whole number"),
        ("v=1&seed=1&level=17", "from 1 to 16"),
        (f"v=1&lvl={packed(level())[:-9]}", "The link is cut off"),
        (f"v=1&lvl={packed(b'0' * 2**21)}", "the link: too large"),
    ]:
        tab.page.goto(f"{tab.address}#{link}")
        tab.says(cause)
    tab.hold("z", 2)
    assert (tab.run["seed"], tab.run["level"]) == (5, 2)


def test_markup_stays_text(visit):
    tab = visit()
    dialogs = []
    tab.page.on("dialog", lambda dialog: dialogs.append(dialog.message) or dialog.dismiss())
    marked = level(author=MARKUP, sign="<script>alert(2)</script>")
    tab.drop(f"{MARKUP}.lvl", marked)
    tab.says(f"{MARKUP}.lvl")
    tab.hold("ArrowRight", 8)
    tab.hold("ArrowUp", 4)
    tab.click("Share")
    tab.page.get_by_label("This custom level").check()
    shared = tab.downloaded(lambda: tab.click("Download")).read_text().lower()
    assert MARKUP in shared and "<script>alert(2)</script>" in shared
    tab.page.goto(f"{tab.address}#seed={MARKUP}")
    tab.says(f"not '{MARKUP}'")
    expect(tab.page.locator("img[src=x], body script")).to_have_count(0)
    assert dialogs == []


def test_links_carry_a_seed_a_level_and_a_replay(visit):
    maker = visit()

    def link(choice):
        maker.click("Share")
        maker.page.get_by_label(choice).check()
        if choice == "A seed":
            maker.page.get_by_role("spinbutton", name="Seed").fill("-7")
            maker.page.get_by_role("spinbutton", name="Level").fill("6")
        expect(maker.page.get_by_role("button", name="Copy link")).to_be_enabled()
        address = maker.page.get_by_label("The link").input_value()
        maker.click("Close")
        return address.removeprefix(maker.address)

    maker.drop("private.lvl", level(hearts=11))
    maker.until(lambda: maker.hearts == 11)
    friend = visit(link("This custom level"))
    assert friend.hearts == 11

    seed = link("A seed")
    assert seed == "#v=1&seed=-7&level=6"
    maker.page.goto(maker.address + seed)
    maker.until(lambda: maker.run["seed"] == -7)
    maker.hold("ArrowRight", 10)
    friend.open(link("This run"))
    friend.until(lambda: not friend.run["running"])
    assert friend.run["watching"] and friend.digest == maker.digest
    assert "private" not in friend.recording().read_text()


@pytest.mark.skipif("SPELUNKY_EXE" not in os.environ, reason="it needs SPELUNKY_EXE")
def test_the_original_imports_from_its_zip_and_lasts(visit, tmp_path):
    program = Path(os.environ["SPELUNKY_EXE"])
    files = {f"spelunky/sound/{path.name}": path.read_bytes() for path in program.parent.glob("sound/*")}
    (tmp_path / "original.zip").write_bytes(zipped({"spelunky/Spelunky.exe": program.read_bytes(), **files}))
    tab = visit()
    tab.pick(tmp_path / "original.zip")
    expect(tab.page.locator("#notices")).to_contain_text("Imported the original", timeout=120_000)
    expect(tab.page.get_by_text("Importing")).to_have_count(0)
    tab.open("#seed=1").hold("z", 2)
    assert "# pack original 3cbce1ab0551c9ee" in tab.recording().read_text()
