"""Builds the driver from a rewritten copy of the rules, the scenes' code, and the other layers as they are."""

import hashlib
import json
import shlex
import shutil
import subprocess
from pathlib import Path

from .numbers import Sources, find_numbers
from .rewriting import rewrite

HERE = Path(__file__).parent
PACK_LAYERS = ("base", "engine", "catalog", "content")
SCENE_LAYERS = ("media", "storage", "platform", "session", "formats")
THIRD_PARTY = ("cgif", "fmt", "miniaudio", "simdutf", "stb", "utf8proc")


class BuildError(Exception):
    pass


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def read_sources(folder: Path) -> Sources:
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in sorted(folder.rglob("*.[ch]pp"))}


def build_libraries(project: Path, folder: Path) -> list[Path]:
    """PACK_LAYERS come first. The release build will not do, as it pools the layers with the rules."""
    libraries = [f"src/{name}/libwhipcrack_{name}.a" for name in PACK_LAYERS + SCENE_LAYERS]
    libraries += ["src/content/libwhipcrack_builtin_files.a", *(f"liblib_{name}.a" for name in THIRD_PARTY)]
    options = ["-DWHIPCRACK_QUICK_BUILD=OFF", "-DWHIPCRACK_TESTS=OFF", "-DCMAKE_OPTIMIZE_DEPENDENCIES=ON"]
    for arguments in (
        ["--preset", "headless", "-B", str(folder), *options],
        ["--build", str(folder), "--target", *libraries],
    ):
        done = subprocess.run(["cmake", *arguments], cwd=project, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise BuildError(done.stdout + done.stderr)
    return [folder / library for library in libraries]


def compiler_of(layers: Path) -> list[str]:
    """That build's Clang, with its macros and the headers of others."""
    listing = layers / "compile_commands.json"
    entry = next(it for it in json.loads(listing.read_text("utf-8")) if "/src/lab/" in it["file"])
    words = shlex.split(entry["command"])
    if "clang" not in Path(words[0]).name:
        raise BuildError(f"the rewritten rules need Clang, and {layers} was built with {words[0]}")
    game = next(it for it in json.loads(listing.read_text("utf-8")) if "/src/game/" in it["file"])
    words += shlex.split(game["command"])
    headers = [f"-isystem{words[place + 1]}" for place, word in enumerate(words) if word == "-isystem"]
    macros = [word for word in words if word.startswith("-D")]
    return [words[0], "-std=c++20", "-ffp-contract=off", *dict.fromkeys(macros + headers)]


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.driver = folder / "driver"
        self._sources = folder / "sources.json"
        self._stamp = folder / "stamp"

    @property
    def stamp(self) -> str:
        """Names all that went into the driver. Empty if there is none."""
        return self._stamp.read_text("utf-8") if self._stamp.exists() else ""

    @property
    def sources(self) -> Sources:
        """The rules as they were written when the driver was built."""
        return dict(json.loads(self._sources.read_text("utf-8")))

    def update(self, project: Path) -> None:
        source = project / "src"
        libraries = build_libraries(project, self.folder / "layers")
        compiler = compiler_of(self.folder / "layers")
        sources = read_sources(source / "game")
        rewritten = rewrite(sources, find_numbers(sources))
        scene_files = sorted(source.glob("lab/scene/*.[ch]pp"))
        inputs = [HERE / "driver.cpp", HERE / "switches.hpp", *scene_files, *libraries]
        stamp = digest(json.dumps(rewritten).encode(), *(file.read_bytes() for file in inputs))
        if stamp == self.stamp:
            return

        shutil.rmtree(self.folder / "src", ignore_errors=True)
        shutil.copytree(source, self.folder / "src")
        copies = [Path(shutil.copy(library, self.folder)).name for library in libraries]
        self._run(*compiler, "-Isrc", "-c", str(HERE / "driver.cpp"))
        for file, text in rewritten.items():
            (self.folder / "src/game" / file).write_text(text, "utf-8")
        self._compile(compiler, "rules", [f"game/{file}" for file in rewritten])
        # Scenes take numbers from the rules' headers, such as the keys, so they need the switches too.
        self._compile(compiler, "scenes", [file.relative_to(source).as_posix() for file in scene_files])

        # Initialisers run in this order, which driver.cpp relies on.
        before = ["-Wl,--whole-archive", *copies[: len(PACK_LAYERS)], "-Wl,--no-whole-archive"]
        after = ["-Wl,--start-group", *copies[len(PACK_LAYERS) :], "-Wl,--end-group"]
        self._run(compiler[0], *before, "driver.o", "rules.o", "scenes.o", *after, "-static", "-pthread", "-o", "draft")
        # The old driver serves `--no-build` until now.
        self._stamp.unlink(missing_ok=True)
        (self.folder / "draft").replace(self.driver)
        self._sources.write_text(json.dumps(sources), "utf-8")
        self._stamp.write_text(stamp, "utf-8")

    def _compile(self, compiler: list[str], name: str, files: list[str]) -> None:
        batch = [HERE / "switches.hpp", *(file for file in files if file.endswith(".cpp"))]
        (self.folder / f"{name}.cpp").write_text("".join(f'#include "{file}"\n' for file in batch), "utf-8")
        lenient = ["-w", "-Wno-c++11-narrowing", "-Wno-invalid-constexpr"]
        self._run(*compiler, "-Isrc", "-O2", *lenient, "-c", f"{name}.cpp")

    def _run(self, *command: str) -> None:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise BuildError(f"{done.stderr}\nIf a number must be known to the compiler, add it to rewriting.FIXED.")
