"""The zip and the installer, under Wine. WHIPCRACK_EVERY=N plays only every Nth replay."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pefile
import pytest

from downloads import (
    AWKWARD_NAME,
    DEMO,
    VERSION,
    assert_has_licences,
    assert_plays_exactly,
    download,
    native_output,
    output_of,
    unpack,
    wait_for,
)

SYSTEM_LIBRARIES = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "psapi", "setupapi"}
SYSTEM_LIBRARIES |= {"shell32", "user32", "version", "winmm", "ws2_32"}
LEVEL = "\n".join(["0" * 40] * 30 + ["00@" + "0" * 36 + "X", "1" * 40])


def as_windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return unpack("windows-x64.zip", tmp_path_factory.mktemp("zip") / AWKWARD_NAME)


@pytest.fixture
def data(wine):
    folder = wine.user_folder("AppData/Roaming") / "whipcrack"
    shutil.rmtree(folder, ignore_errors=True)
    return folder


@contextlib.contextmanager
def playing(wine, display, *command):
    with subprocess.Popen(["wine", *map(str, command)], env=wine.variables) as game:
        try:
            wait_for(display.focus_game)
            yield game
        finally:
            wine.quietly("wine", "taskkill", "/f", "/im", "whipcrack.exe")


def press_until(display, key, condition):
    wait_for(lambda: condition() or display.press(key))


def recorded(folder):
    return "".join(file.read_text() for file in folder.glob("*.txt"))


def test_the_program_has_an_icon_no_console_and_needs_only_windows(folder):
    program = pefile.PE(folder / "whipcrack.exe")
    assert program.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
    resources = {pefile.RESOURCE_TYPE[entry.id] for entry in program.DIRECTORY_ENTRY_RESOURCE.entries}
    assert resources >= {"RT_GROUP_ICON", "RT_MANIFEST", "RT_VERSION"}
    assert {Path(entry.dll.decode().lower()).stem for entry in program.DIRECTORY_ENTRY_IMPORT} <= SYSTEM_LIBRARIES
    assert_has_licences(folder)


def test_commands_print_and_give_their_status_in_a_terminal(wine, folder):
    def in_terminal(line):
        return subprocess.run(["wine", "cmd", "/c", line], cwd=folder, env=wine.variables, capture_output=True)

    assert in_terminal("whipcrack --version").stdout == f"whipcrack {VERSION}\n".encode()
    refused = in_terminal("whipcrack replay 洞窟.txt")
    assert refused.returncode == 2
    assert "洞窟.txt" in refused.stderr.decode()


def test_replays_are_exact(wine, folder):
    every = int(os.environ.get("WHIPCRACK_EVERY", "1"))
    assert_plays_exactly(["wine", folder / "whipcrack.exe"], every, env=wine.variables)


def test_files_may_have_any_name(wine, folder, tmp_path):
    replay, picture = tmp_path / f"{AWKWARD_NAME}.txt", tmp_path / f"{AWKWARD_NAME}.png"
    shutil.copy(DEMO, replay)
    output_of("wine", folder / "whipcrack.exe", "replay", replay, "--picture", "last", picture, env=wine.variables)
    native_output("replay", DEMO, "--pack", "builtin", "--picture", "last", tmp_path / "native.png")
    assert picture.read_bytes() == (tmp_path / "native.png").read_bytes()


def test_keys_play_and_record_in_a_window(wine, display, folder, data, tmp_path):
    level, run, digest = (tmp_path / (AWKWARD_NAME + ending) for ending in (".lvl", ".txt", ".digest"))
    level.write_text(LEVEL)
    with playing(wine, display, folder / "whipcrack.exe", "play", level, "--record", run, "--digest", digest) as game:
        press_until(display, "Right", lambda: "press right" in recorded(tmp_path))
        press_until(display, "z", lambda: "press Z" in recorded(tmp_path))
        press_until(display, "F5", lambda: list(data.glob("slots/*")))
        display.press("Escape")
        press_until(display, "F10", lambda: game.poll() is not None)
    assert game.returncode == 0
    assert native_output("replay", run, "--digest") == digest.read_bytes()


def test_a_network_share_is_not_taken_for_a_folder_of_the_drive(wine, display, folder, data, tmp_path):
    share = wine.prefix / "dosdevices/unc/nas/share"
    share.parent.mkdir(parents=True)
    share.symlink_to(tmp_path)
    (tmp_path / "cave.lvl").write_text(LEVEL)
    program = folder / "whipcrack.exe"
    with playing(wine, display, program, "edit", r"\\nas\share\cave.lvl"):
        press_until(display, "space", lambda: list(data.glob("recovery/*")))
        press_until(display, "ctrl+s", lambda: (tmp_path / "cave.lvl").read_text() != LEVEL)

    native_output("pack", "export", tmp_path / "mod", "--pack", "builtin")
    (data / "packs.txt").write_text("# whipcrack-packs 1\n" + r"\\nas\share\mod")
    assert b"* builtin-mod" in output_of("wine", program, "pack", "list", env=wine.variables)
    for place in (r"\\nope\nope\x", r"Q:\x"):
        done = subprocess.run(["wine", program, "pack", "export", place], env=wine.variables, capture_output=True)
        assert b"no such drive or share" in done.stderr


def test_a_double_click_plays_and_saves_to_appdata(wine, display, folder, data):
    with playing(wine, display, folder / "whipcrack.exe"):
        press_until(display, "Escape", lambda: "press" in recorded(data / "recordings"))
        press_until(display, "Escape", (data / "save.txt").exists)
    assert native_output("progress", "--data", data).startswith(b"whipcrack-save")


@pytest.mark.skipif("SPELUNKY_EXE" not in os.environ, reason="needs SPELUNKY_EXE")
def test_the_first_start_imports_an_original_beside_it(wine, display, folder, data, tmp_path):
    beside = shutil.copytree(folder, tmp_path / AWKWARD_NAME)
    shutil.copy(os.environ["SPELUNKY_EXE"], beside / "Spelunky.exe")
    with playing(wine, display, beside / "whipcrack.exe"):
        press_until(display, "Return", (data / "packs.txt").exists)
    assert b"* original" in output_of("wine", beside / "whipcrack.exe", "pack", "list", env=wine.variables)


def test_the_installer_opens_levels_and_removing_it_loses_nothing(wine, display, data, tmp_path):
    def owner_of_levels():
        return output_of("wine", "reg", "query", r"HKCU\Software\Classes\.lvl", "/ve", env=wine.variables).split()[-1]

    output_of("wine", "reg", "add", r"HKCU\Software\Classes\.lvl", "/ve", "/d", "Other.Game", "/f", env=wine.variables)
    output_of("wine", download("windows-x64-setup.exe"), "/S", env=wine.variables)
    installed = wine.user_folder("AppData/Local/Programs/Whipcrack")
    assert_has_licences(installed)
    assert list(wine.user_folder("AppData").rglob("Whipcrack.lnk"))
    assert owner_of_levels() == b"Whipcrack.Level"

    level = tmp_path / f"{AWKWARD_NAME}.lvl"
    level.write_text(LEVEL)
    # Wine does not merge a user's file types into the machine's, as Windows does.
    for key in (".lvl", "Whipcrack.Level"):
        wine.quietly(
            "wine", "reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKLM\Software\Classes\{key}", "/s", "/f"
        )
    with playing(wine, display, "start", "/wait", as_windows_path(level)):
        press_until(display, "Right", lambda: "start custom" in recorded(data / "recordings"))

    (installed / "docs/mine.lvl").write_text(LEVEL)
    output_of("wine", installed / "uninstall.exe", "/S", env=wine.variables)
    wait_for(lambda: owner_of_levels() == b"Other.Game")
    assert [file.name for file in installed.rglob("*") if file.is_file()] == ["mine.lvl"]
    assert "start custom" in recorded(data / "recordings")


def test_the_installer_spares_another_programs_folder_and_an_open_game(wine, display, data):
    theirs = wine.prefix / "drive_c/Spelunky"
    theirs.mkdir()
    (theirs / "readme.txt").write_text("the original's")
    install = ["wine", download("windows-x64-setup.exe"), "/S", r"/D=C:\Spelunky"]
    output_of(*install, env=wine.variables)
    installed = theirs / "Whipcrack"
    (installed / "README.txt").write_text("of an earlier release")
    with playing(wine, display, installed / "whipcrack.exe"):
        assert subprocess.run(install, env=wine.variables, check=False).returncode == 2
    assert (installed / "README.txt").read_text() == "of an earlier release"

    output_of("wine", installed / "uninstall.exe", "/S", env=wine.variables)
    wait_for(lambda: not installed.exists())
    assert (theirs / "readme.txt").read_text() == "the original's"
