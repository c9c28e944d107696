"""The archives for Linux, against glibc 2.28 and nothing else."""

import os
import shutil
import subprocess

import pytest

from downloads import (
    AWKWARD_NAME,
    DEMO,
    assert_has_licences,
    assert_plays_exactly,
    native_output,
    output_of,
    toolchain,
    unpack,
    wait_for,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return unpack("linux-x86_64.tar.gz", tmp_path_factory.mktemp("linux") / AWKWARD_NAME)


def test_it_runs_in_a_root_that_has_only_an_old_c_library(folder, tmp_path):
    libraries = toolchain("sysroot-linux-64/x86_64-conda-linux-gnu/sysroot/lib64")
    (tmp_path / "lib64").mkdir()
    for name in ("ld-linux-x86-64.so.2", "libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "librt.so.1"):
        shutil.copy(libraries / name, tmp_path / "lib64")
    shutil.copy(folder / "whipcrack", tmp_path)
    shutil.copy(DEMO, tmp_path)
    inside = ["unshare", "--map-root-user", f"--root={tmp_path}"]
    assert b"version 2.28" in output_of(*inside, "/lib64/libc.so.6")
    digest = output_of(*inside, "/whipcrack", "replay", "/demo.txt", "--pack", "builtin", "--digest")
    assert digest == native_output("replay", DEMO, "--pack", "builtin", "--digest")


def test_replays_are_exact(folder):
    assert_plays_exactly([folder / "whipcrack"], every=1)
    assert_has_licences(folder)


def test_replays_are_exact_on_arm(tmp_path):
    arm = unpack("linux-aarch64.tar.gz", tmp_path)
    old_root = toolchain("sysroot-linux-aarch64/aarch64-conda-linux-gnu/sysroot")
    assert_plays_exactly(["qemu-aarch64", "-L", old_root, arm / "whipcrack"], every=5)
    assert_has_licences(arm)
    assert b"libX11.so.6" in (arm / "whipcrack").read_bytes()


def test_the_menu_entry_opens_a_window_in_which_keys_play(folder, display, tmp_path):
    home = tmp_path / AWKWARD_NAME
    variables = {"HOME": str(home), "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"} | display.variables
    output_of(folder / "install.sh", env=variables)
    share = home / ".local/share"
    entry = share / "applications/whipcrack.desktop"
    assert output_of("desktop-file-validate", entry) == b""
    assert (share / "icons/hicolor/256x256/apps/whipcrack.png").read_bytes().startswith(b"\x89PNG")

    def has_played():
        display.press("Escape")
        return any("press" in file.read_text() for file in share.glob("whipcrack/recordings/*.txt"))

    with subprocess.Popen(["gio", "launch", entry], env=variables, start_new_session=True) as launcher:
        try:
            wait_for(display.focus_game)
            wait_for(has_played)
        finally:
            os.killpg(launcher.pid, 9)


def test_removing_it_leaves_only_the_saves(folder, tmp_path):
    variables = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    output_of(folder / "install.sh", env=variables)
    save = tmp_path / ".local/share/whipcrack/save.txt"
    save.parent.mkdir()
    save.write_text("mine")
    output_of(folder / "install.sh", "--remove", env=variables)
    assert [
        path
        for path in tmp_path.rglob("*")
        if path.is_file() and "whipcrack" in str(path.relative_to(tmp_path)).lower()
    ] == [save]


def test_it_installs_through_linked_folders_and_from_a_read_only_copy(folder, tmp_path):
    copy, home = tmp_path / "copy", tmp_path / "home"
    shutil.copytree(folder, copy)
    output_of("chmod", "-R", "a-w", copy)
    (home / ".icons").mkdir(parents=True)
    (home / ".local/share").mkdir(parents=True)
    (home / ".local/share/icons").symlink_to("../../.icons")
    output_of(copy / "install.sh", env={"HOME": str(home), "PATH": os.environ["PATH"]})
    assert (home / ".icons/hicolor/256x256/apps/whipcrack.png").is_file()
    assert all(path.stat().st_mode & 0o200 for path in home.rglob("*"))


def test_the_appstream_data_is_valid(folder):
    (file,) = folder.glob("share/metainfo/*.xml")
    done = subprocess.run(["appstreamcli", "validate", "--no-net", file], capture_output=True, text=True)
    complaints = [line for line in done.stdout.splitlines() if line.startswith(("E:", "W:"))]
    assert "Validation" in done.stdout
    # The project has no home page to name.
    assert [line for line in complaints if "url-homepage-missing" not in line] == []
