"""Each wheel is audited, and installed afresh wherever its Python can run here."""

import os
import sys
import zipfile
from pathlib import Path

import pytest

from downloads import DEMO, download, native_output, output_of, toolchain

TOOLS = Path(sys.executable).parent
PLATFORMS = ["manylinux_2_28_x86_64", "manylinux_2_28_aarch64", "win_amd64", "macosx_11_0_arm64"]
PLAY = """
import sys, gymnasium, whipcrack
batch = gymnasium.make_vec("Whipcrack/Mines-v0", num_envs=4)
batch.reset(seed=0)
batch.step(batch.action_space.sample())
try:
    whipcrack.Game.from_level("missing.lvl")
except whipcrack.BadInputError:
    print(whipcrack.Game.from_replay(sys.argv[1], pack="builtin").digest())
"""


def assert_plays(*python, **options):
    last_digest = native_output("replay", DEMO, "--pack", "builtin", "--digest").splitlines()[-1]
    assert output_of(*python, "-c", PLAY, DEMO, **options).strip() == last_digest


def install_for(platforms, wheel, to, *others):
    options = [f"--platform={platform}" for platform in platforms]
    options += ["--python-version=3.12", "--only-binary=:all:", "--no-compile", f"--target={to}"]
    output_of(TOOLS / "pip", "install", *options, download(f"cp312-abi3-{wheel}.whl"), *others)


@pytest.mark.parametrize("platform", PLATFORMS)
def test_it_keeps_to_the_stable_abi_and_carries_the_licences(platform):
    wheel = download(f"cp312-abi3-{platform}.whl")
    output_of(TOOLS / "abi3audit", "--strict", wheel)
    names = zipfile.ZipFile(wheel).namelist()
    for licence in ("LICENSE", "third_party/nanobind/LICENSE", "third_party/fmt/LICENSE"):
        assert any(name.endswith(f".dist-info/licenses/{licence}") for name in names)


@pytest.mark.parametrize("platform", PLATFORMS[:2])
def test_it_is_manylinux(platform):
    report = b" ".join(output_of(TOOLS / "auditwheel", "show", download(f"cp312-abi3-{platform}.whl")).split())
    glibc = report.split(b'following platform tag: "manylinux_2_')[1].split(b"_")[0]
    assert int(glibc) <= 28


@pytest.mark.parametrize("version", ["3.10", "3.11", "3.12", "3.13"])
def test_it_installs_and_plays_with_no_compiler(version, tmp_path):
    output_of(toolchain(f"test-python-{version}/bin/python"), "-m", "venv", tmp_path)
    variables = os.environ | {"PATH": str(tmp_path / "bin")}
    folder = download(f"cp312-abi3-{PLATFORMS[0]}.whl").parent
    output_of("pip", "install", "--no-index", "--no-deps", f"--find-links={folder}", "whipcrack", env=variables)
    output_of("pip", "install", "--only-binary=:all:", "gymnasium", env=variables)
    assert_plays("python", env=variables)


def test_it_plays_under_wine(wine, tmp_path):
    # NumPy 2 calls functions that this Wine lacks.
    install_for(["win_amd64"], "win_amd64", tmp_path, "numpy<2")
    python = toolchain("test-python-win-64/python.exe")
    assert_plays("wine", python, env=wine.variables | {"PYTHONPATH": str(tmp_path)}, input=b"")


def test_it_plays_on_arm(tmp_path):
    install_for([PLATFORMS[1], "manylinux2014_aarch64"], PLATFORMS[1], tmp_path)
    old_root = toolchain("sysroot-linux-aarch64/aarch64-conda-linux-gnu/sysroot")
    python = toolchain("test-python-linux-aarch64/bin/python3.12")
    assert_plays("qemu-aarch64", "-L", old_root, python, env=os.environ | {"PYTHONPATH": str(tmp_path)})
