"""Importing an export adds to what is there."""

import zipfile

import pytest
from samples import FLAT, MARK, fields_of, level, player_at, save, zipped

VETERAN = save(scores__plays=4, scores__wins=3, scores__money=900, scores__seconds=700, kills__bat=9, keys__right="D")
NOVICE = save(scores__plays=1, scores__money=5000, shortcuts__open=1, kills__bat=2, kills__snake=6, keys__right="L")


def test_progress_and_bindings_outlast_a_reload_and_move_to_another_browser(visit):
    tab = visit(FLAT)
    tab.menu("CONTROLS", "RIGHT")
    tab.press("d", "Escape", "Escape")
    tab.start_run_that_counts()
    tab.hold("x", 3)
    tab.hold("Escape", 3)
    tab.hold("a", 3)  # The player gives up.
    tab.until(lambda: tab.hearts <= 0)
    tab.until(lambda: tab.hold("x", 3) or tab.play_frames(3) or "rLevel" not in tab.digest)
    tab.set_hidden(True)

    kept = tab.open().exported()
    assert fields_of(kept["save.txt"])["deaths.level-1"] == "1"
    assert any(name.startswith("recordings/") for name in kept)

    other = visit()
    other.pick(tab.from_dialog("Saves", "Export"))
    other.says("Imported your saves")
    other.until(lambda: "Importing" not in other.text("#notices"))
    other.open(FLAT).hold("d", 12)
    replay = other.recording()
    assert player_at(replay, "last")[0] > player_at(replay, 0)[0] + 16
    assert other.exported()["save.txt"] == kept["save.txt"]


def test_records_merge_to_the_best_of_each_however_often_and_play_goes_on_from_them(visit):
    tab = visit()
    for text in [VETERAN, NOVICE, NOVICE, VETERAN]:
        tab.import_saves(zipped(MARK | {"save.txt": text}))
    before = tab.exported()
    tab.import_saves(zipped(before))
    assert tab.exported() == before

    tab.until(lambda: tab.hold("x", 2) or "rTitle" in tab.digest)
    tab.hold("x", 40)
    best = {"scores.plays": "4", "scores.wins": "3", "scores.money": "5000", "scores.seconds": "700"}
    best |= {"shortcuts.open": "1", "kills.bat": "9", "kills.snake": "6", "keys.right": "D"}
    assert fields_of(tab.exported()["save.txt"]).items() >= best.items()
    assert "highscore 9005000" in tab.recording().read_text()  # The record for money, as the run on the screen has it.


def test_best_times_merge_and_the_faster_run_becomes_the_best(visit):
    def export(attempts, frames):
        times = f"whipcrack-bests 1\nattempts {attempts}\nsegment {frames} 900\nsplit any {frames} {frames * 30}\n"
        return zipped(MARK | {"bests/any-seed.times": times, "bests/any-seed.any.txt": f"frames {frames}\n"})

    tab = visit()
    for attempts, frames in [(9, 200), (2, 100), (9, 200)]:
        tab.import_saves(export(attempts, frames))
    kept = tab.exported()
    assert kept["bests/any-seed.times"] == b"whipcrack-bests 1\nattempts 9\nsegment 100 900\nsplit any 100 3000\n"
    assert b"frames 100\n" in kept["bests/any-seed.any.txt"]
    assert any(b"frames 200\n" in text for name, text in kept.items() if name.startswith("bests/"))


def test_files_of_the_same_name_are_both_kept_and_stay_usable(visit):
    def export(author, seed):
        run = f"seed {seed}\nstart level 1\nframes 3\n"
        files = {"levels/a.lvl": level(then="B"), "levels/b.lvl": level(author), "levels/same.lvl": level()}
        return zipped(MARK | files | {"replays/best.txt": run, "slots/1.txt": run, "packs/mod/notes.txt": author})

    tab = visit()
    for author, seed in [("ONE", 1), ("OTHER", 2), ("OTHER", 2), ("ONE", 1)]:
        tab.import_saves(export(author, seed))
    kept = tab.exported()
    assert sorted(name for name in kept if "/" in name) == [
        *(f"levels/{name}.lvl" for name in ["a-2", "a", "b-2", "b", "same"]),
        *["packs/mod-2/notes.txt", "packs/mod/notes.txt"],
        *["replays/best-2.txt", "replays/best.txt", "replays/slot-1.txt", "slots/1.txt"],
    ]
    assert [kept["levels/a-2.lvl"], kept["levels/b-2.lvl"]] == [level(then="B-2"), level("OTHER")]
    tab.menu("REPLAYS", "slot-1")
    assert tab.run["seed"] == 2


def unsaved_work(file, saved, changed):
    fnv = 0xCBF29CE484222325
    for byte in saved:
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    return f'whipcrack-recovery 1\nfile "{file}"\nhash {fnv:x}\n'.encode() + changed


def test_unsaved_work_goes_with_its_level_and_never_to_another_of_that_name(visit):
    tab = visit()
    mine = {"cave.lvl": level("MINE"), "gone.lvl": level("MINE")}
    tab.import_saves(zipped(MARK | {f"levels/{name}": data for name, data in mine.items()}))
    theirs = {
        "levels/cave.lvl": level(then="DEEP"),
        "levels/deep.lvl": level(),
        "recovery/1.txt": unsaved_work("levels/cave.lvl", level(then="DEEP"), level("EDITED", then="DEEP")),
        "recovery/2.txt": unsaved_work("levels/gone.lvl", b"", level("HOMELESS")),
        "recovery/3.txt": b"whipcrack-recovery 2",
    }
    for _ in range(2):
        tab.import_saves(zipped(MARK | theirs))
    edited = level("EDITED", then="DEEP-2")
    assert tab.exported_from("recovery") == {
        "1.txt": unsaved_work("levels/cave-2.lvl", level(then="DEEP-2"), edited),
        "2.txt": b'whipcrack-recovery 1\nfile ""\nhash 0\n' + level("HOMELESS"),
        "3.txt": theirs["recovery/3.txt"],
    }
    tab.menu("LEVEL EDITOR")
    tab.choose(*["KEEP THEM FOR LATER"] * 3)
    tab.press("Control+o")
    tab.choose("cave-2", "RECOVER THEM")
    tab.press("Control+s")
    assert tab.exported_from("levels") == mine | {"cave-2.lvl": edited, "deep-2.lvl": level()}


def test_an_import_closes_neither_the_editor_nor_a_run_that_counts(visit):
    tab = visit()
    tab.start_run_that_counts()
    tab.paint_in_editor()
    tab.import_saves(zipped(MARK | {"save.txt": VETERAN}))
    status = tab.status
    assert status["run"] is None and status["unsaved"] and status["atStake"]


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED], ids=["stored", "deflated"])
def test_a_damaged_export_is_refused_whole(visit, compression):
    tab = visit()
    before = tab.exported()
    sound = zipped(MARK | {"save.txt": VETERAN, "levels/a.lvl": level()}, compression)
    at = sound.index(b"levels/a.lvl")
    for place in [at + 2, at + 30, sound.rindex(b"levels/a.lvl") - 30]:  # Its name, its content and its checksum.
        tab.drop(f"{place}.zip", sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
        tab.says(f"{place}.zip: the zip is cut off or damaged, at levels/a.lvl")
    assert tab.exported() == before


def test_an_export_that_was_unpacked_and_zipped_again_imports(visit):
    tab = visit()
    litter = {"__MACOSX/saves/._save.txt": "?", "saves/.DS_Store": "?", "saves/levels/._a.lvl": "?", "saves/": ""}
    ways = [
        lambda files: zipped(files, zipfile.ZIP_STORED),
        lambda files: zipped({f"saves/{name}": data for name, data in files.items()} | litter),
        lambda files: zipped({f"my/saves/{name}".replace("/", "\\"): data for name, data in files.items()}),
        lambda files: zipped({"./": ""} | {f"./{name}": data for name, data in files.items()}),
    ]
    for number, way in enumerate(ways, 1):
        files = {"save.txt": save(scores__plays=number), f"levels/cafe\u0301 {number}.lvl": level()}  # As on a Mac.
        tab.import_saves(way({"whipcrack-data.txt": "\ufeff# whipcrack-data 1\r\n"} | files))
        assert fields_of(tab.exported()["save.txt"])["scores.plays"] == str(number)
    levels = {f"levels/café {number}.lvl" for number in range(1, 5)}
    assert tab.exported().keys() == {*MARK, "save.txt", "preferences.txt", *levels}

    tab.drop("odd.zip", zipped(MARK, zipfile.ZIP_BZIP2))
    tab.says("odd.zip: the zip has an unusual kind of compression")
