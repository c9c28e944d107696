"""Finds and unpacks what `./run package` made, and holds a program to the recorded digests."""

import os
import re
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
VERSION = re.search(r"project\(whipcrack VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
DEMO = ROOT / "content/demo.txt"
AWKWARD_NAME = "Zoë's 洞窟 folder"


def download(ending):
    file = ROOT / f"build/packages/whipcrack-{VERSION}-{ending}"
    assert file.is_file(), f"./run package has not made {file.name}"
    return file


def unpack(ending, to):
    """Gives the one folder that the archive holds."""
    shutil.unpack_archive(download(ending), to)
    (folder,) = Path(to).iterdir()
    return folder


def toolchain(name):
    """What tests/packages/run.sh has installed."""
    return Path(os.environ["WHIPCRACK_TOOLCHAINS"], name)


def output_of(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, timeout=600, check=False, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout


def wait_for(condition):
    give_up = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.1)
    return result


def native_output(*arguments):
    return output_of(ROOT / "build/release/whipcrack", *arguments)


def assert_has_licences(folder):
    assert "grants nothing in Spelunky" in (folder / "LICENSE.txt").read_text()
    notices = (folder / "NOTICES.txt").read_text()
    for library in (ROOT / "third_party").iterdir():
        if library.is_dir() and library.name != "googletest":
            licences = list(library.glob("LICENSE*"))
            assert licences, f"{library.name} has no licence"
            assert all(licence.read_text() in notices for licence in licences), library.name


def assert_plays_exactly(command, every, **options):
    """Compares bytes, so line ends count."""
    demo = ["replay", DEMO, "--pack", "builtin", "--digest"]
    assert output_of(*command, *demo, **options) == native_output(*demo)
    if not (SHARED / "replays").is_dir():
        pytest.skip("only the demo was played, as there is no ../shared")

    def is_exact(replay):
        digest = output_of(*command, "replay", replay, "--pack", SHARED / "original", "--digest", **options)
        return digest == replay.with_suffix(".digest").read_bytes()

    sets = sorted(path for path in (SHARED / "replays").iterdir() if path.is_dir())
    replays = [replay for folder in sets for replay in sorted(folder.rglob("*.txt"))[::every]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        wrong = [replay for replay, exact in zip(replays, pool.map(is_exact, replays), strict=True) if not exact]
    assert replays
    assert not wrong
    print(f"{len(replays)} replays are exact")
