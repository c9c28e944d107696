import os
from pathlib import Path

import pytest
from samples import MARK, ROOT, level, native, packed, zipped

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_dropped_level_plays_and_is_kept_and_a_picked_replay_is_shown(visit):
    tab = visit()
    for hearts in [9, 8, 9]:
        tab.drop("flat.lvl", level(hearts=hearts))
        tab.until(lambda hearts=hearts: tab.hearts == hearts)
    kept = {name: data for name, data in tab.exported().items() if name.startswith("levels/")}
    assert kept == {"levels/flat.lvl": level(hearts=9), "levels/flat-2.lvl": level(hearts=8)}

    tab.pick(ROOT / "content/demo.txt")
    tab.until(lambda: tab.run["watching"])
    tab.press("End")
    assert tab.digest == native("replay", ROOT / "content/demo.txt", "--digest").split("\n")[-2]


def test_all_files_of_a_drop_are_taken_or_named(visit):
    tab = visit()
    runs = {f"run-{seed}.txt": f"seed {seed}\nstart level 1\nframes 3\n".encode() for seed in [1, 2, 3]}
    tab.drop(
        "one.zip",
        zipped({"one.lvl": level(hearts=11)}),
        **{"cut.zip": b"PK", "two.zip": zipped({"two.lvl": level()}), "three.lvl": level(), "photo.png": b""},
        **{"run-1.txt": runs["run-1.txt"], "odd.txt": b"start level 1\nat 0x10 5"},
    )
    tab.says("Not taken: cut.zip, photo.png, odd.txt")
    tab.until(lambda: tab.hearts == 11)
    tab.drop("run-2.txt", runs["run-2.txt"], **{"run-3.txt": runs["run-3.txt"]})
    tab.until(lambda: tab.run["watching"] and tab.run["seed"] == 2)
    assert tab.exported_from("levels").keys() == {"one.lvl", "two.lvl", "three.lvl"}
    assert tab.exported_from("replays") == runs


@pytest.mark.parametrize("in_zip", [True, False], ids=["zipped", "loose"])
def test_a_chain_opens_at_its_head(visit, in_zip):
    entered_from_start = level().replace(b"\r\n2\r\n\r\n", b"\r\n2\r\nMY START\r\n")
    chain = {"boss.lvl": entered_from_start, "my start.lvl": level(hearts=11, then="BOSS")}
    tab = visit()
    if in_zip:
        tab.drop("chain.zip", zipped(chain))
    else:
        tab.drop("boss.lvl", chain["boss.lvl"], **chain)
    tab.says("boss.lvl, my start.lvl")
    tab.until(lambda: tab.run["start"] == "custom")
    tab.play_frames(2)
    assert tab.hearts == 11


def test_a_typed_label_leads_to_a_file_that_a_mac_named(visit):
    chain = {"E\u0301TE\u0301.lvl": level(), "start.lvl": level(hearts=11, then="été")}
    tab = visit()
    tab.drop("chain.zip", zipped(chain))
    tab.until(lambda: tab.run["start"] == "custom")
    tab.play_frames(2)
    assert tab.hearts == 11


def test_a_level_as_text_opens_over_unsaved_changes_and_a_key_starts_a_new_one(visit):
    tab = visit()
    tab.paint_in_editor()
    tab.drop("post.txt", level())
    tab.choose("DROP THEM")
    assert tab.downloaded(lambda: tab.press("Control+s", *"mine", "Enter")).read_bytes() == level()
    tab.paint()
    assert tab.send_key("keydown", "KeyN", "N", shiftKey=True)
    assert "DROP THEM" in tab.rows


def test_a_zipped_pack_is_installed_and_is_there_after_a_reload(visit):
    room = '{"size": [672, 544], "colour": "#000000", "things": [["oPlayer1", 40, 24]]}'
    tab = visit()
    tab.drop("mine.zip", zipped({"mine/pack.json": '{"format": 1, "name": "mine"}', "mine/rooms/rLevel.json": room}))
    tab.says("This is your pack")
    tab.until(lambda: any(path.endswith("rLevel.json") for path in tab.stored_paths()))
    tab.open("#v=1&seed=1&level=1").hold("x", 2)
    assert "# pack mine " in tab.recording().read_text()


def test_a_download_reaches_the_disk(visit, browser):
    browser.skip_in("webkit", as_="its driver cannot choose where downloads go")
    tab = visit()
    tab.drop("flat.lvl", level(hearts=9))
    tab.until(lambda: tab.hearts == 9)
    tab.do("probe.reallyDownloads = true")
    tab.click("Share")
    tab.find("#share-lvl").click()
    tab.click("Download")
    file = browser.downloads / "flat.lvl"
    tab.until(lambda: file.exists() and file.read_bytes() == level(hearts=9))


def test_bad_files_and_links_are_refused_by_name_and_the_run_goes_on(visit):
    tab = visit("#v=1&seed=5&level=2")
    needs_original = b"# pack original 3cbce1ab0551c9ee\nstart level 1\nframes 9\n"
    for name, data, cause in [
        ("odd.lvl", level()[:500], "odd.lvl:"),
        ("huge.lvl", b"0" * (2**20 + 1), "the limit for a level is 1 MiB"),
        ("long.txt", b"frames 10000001", "10,000,000 frames"),
        ("hex.txt", b"start level 1\nat 0x10 5", "hex.txt:2"),
        ("theirs.txt", needs_original, "theirs.txt: this replay needs the pack 'original'. Import Spelunky"),
        ("photo.png", b"", "this takes a replay"),
        ("other.exe", b"hello", "neither a Windows program nor a zip"),
        ("cut.zip", zipped({"a": "b"})[:30], "cut off or damaged"),
        ("photos.zip", zipped({"a": "b"}), "there is no Spelunky.exe, pack or level in this zip"),
        ("stray.zip", zipped(MARK | {"../a": ""}), "the path '../a' leaves the zip's folder"),
        ("newer.zip", zipped({"whipcrack-data.txt": "# whipcrack-data 2"}), "a newer Whipcrack"),
        ("sick.zip", zipped(MARK | {"save.txt": "?"}), "sick.zip: save.txt"),
    ]:
        tab.drop(name, data)
        tab.says(cause)
        assert "--pack" not in tab.text("#notices")
    for link, cause in [
        ("v=3&seed=1", "from a newer Whipcrack"),
        ("v=1&seed=2147483648", "seed must be a whole number"),
        ("v=1&seed=1&level=17", "from 1 to 16"),
        (f"v=1&lvl={packed(level())[:-9]}", "The link is cut off"),
        (f"v=2&name=a&name=b&lvl={packed(level())}", "The link is cut off"),
        ("v=2&seed=12", "The link is cut off"),
        (f"v=2&name=../a&lvl={packed(level())}", "'../a.lvl' cannot be the name of a level"),
        (f"v=1&lvl={packed(b'0' * 2**21)}", "the link: too large"),
        (f"v=1&replay={packed(needs_original)}", "the link: this replay needs the pack 'original'"),
        ("v=2&pack=original-3cbce1ab0551c9ee&seed=1&level=1", "needs the pack 'original'"),
    ]:
        tab.do("document.getElementById('notices').replaceChildren()")
        tab.follow(link)
        tab.says(cause)
    tab.hold("z", 2)
    assert (tab.run["seed"], tab.run["level"]) == (5, 2)


def test_markup_stays_text(visit):
    tab = visit()
    tab.drop(f"{MARKUP}.lvl", level(author=MARKUP, sign="<script>alert(2)</script>"))
    tab.says(f"{MARKUP}.lvl")
    tab.hold("ArrowRight", 8)
    tab.hold("ArrowUp", 4)
    link, remark = tab.share("lvl")
    assert MARKUP in remark
    friend = visit(link)
    shared = friend.exported()[f"levels/{MARKUP}.lvl"].decode().lower()
    assert MARKUP in shared and "<script>alert(2)</script>" in shared
    tab.follow(f"#seed={MARKUP}")
    tab.says(f"not '{MARKUP}'")
    assert tab.all("img[src=x], body script") == friend.all("img[src=x], body script") == []


def test_the_first_start_offers_to_import_the_original_through_the_picker(visit, tmp_path):
    tab = visit(None)
    tab.go("")
    tab.find("body.ready")
    (tmp_path / "Spelunky.exe").write_text("hello")
    tab.pick(tmp_path / "Spelunky.exe", lambda: tab.choose("CHOOSE ITS FILE"))
    tab.says("neither a Windows program nor a zip")


@pytest.mark.skipif("SPELUNKY_EXE" not in os.environ, reason="it needs SPELUNKY_EXE")
def test_the_original_imports_from_its_zip_with_its_levels_and_lasts(visit, tmp_path):
    program = Path(os.environ["SPELUNKY_EXE"])
    files = {f"spelunky/sound/{path.name}": path.read_bytes() for path in program.parent.glob("sound/*")}
    files |= {"spelunky/Spelunky.exe": program.read_bytes(), "spelunky/levels/flat.lvl": level()}
    (tmp_path / "original.zip").write_bytes(zipped(files))
    tab = visit(sounds=True)
    tab.pick(tmp_path / "original.zip")
    tab.until(lambda: "This is your pack" in tab.text("#notices"), seconds=180)
    tab.until(lambda: "Importing" not in tab.text("#notices"))
    tab.open("#seed=1").hold("z", 2)
    assert "# pack original 3cbce1ab0551c9ee" in tab.recording().read_text()
    assert "/data/levels/flat.lvl" in tab.stored_paths()
