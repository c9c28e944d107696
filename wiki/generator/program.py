"""Asks `whipcrack`, and remembers its answers for as long as it and the pack stay the same."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from .cache import Cache, digest, digest_of_folder
from .problems import WikiError

Job = TypeVar("Job")
BATCH = 20  # Scenes to a process, which loads the pack only once.


def in_parallel(work: Callable[[Job], object], jobs: Iterable[Job]) -> None:
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        list(pool.map(work, jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def batches(files: Sequence[Path]) -> list[Sequence[Path]]:
    return [files[start : start + BATCH] for start in range(0, len(files), BATCH)]


def digest_of_scene(scene: Path) -> str:
    return digest(scene.name, scene.read_bytes())


class Program:
    def __init__(self, path: Path, pack: str, caches: Path) -> None:
        if not (path.is_file() and os.access(path, os.X_OK)):
            raise WikiError(f"{path} is not a program; `./run wiki` builds one")
        self.path = path.absolute()
        self.pack = pack
        self.cache = Cache(caches / digest(path.read_bytes(), self._pack_digest()))
        self._keys: dict[Path, str] = {}

    def _key_of(self, scene: Path) -> str:
        if scene not in self._keys:
            self._keys[scene] = digest_of_scene(scene)
        return self._keys[scene]

    def _check_unchanged(self, scenes: Iterable[Path]) -> None:
        """An answer must not be kept under the key of another version."""
        for scene in scenes:
            if digest_of_scene(scene) != self._key_of(scene):
                raise WikiError(f"{scene} changed during the build; build again")

    def _pack_digest(self) -> str:
        if self.pack == "builtin":  # It is part of the program.
            return self.pack
        with tempfile.TemporaryDirectory() as folder:
            self._ask("pack", "export", folder)
            return digest_of_folder(Path(folder))

    def _run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [str(part) for part in (self.path, *arguments)]
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
        )

    def _ask(self, *arguments: object) -> str:
        done = self._run(*arguments, "--pack", self.pack)
        if done.returncode != 0:
            raise WikiError(f"`whipcrack {arguments[0]}` failed: {complaint(done)}")
        return done.stdout

    def _draw(self, name: str, command: Sequence[object], *options: object, scenes: Iterable[Path] = ()) -> Path:
        def make(out: Path) -> None:
            self._ask(*command, out, *options)
            self._check_unchanged(scenes)
            if not out.is_file() or out.stat().st_size == 0:
                raise WikiError(f"`whipcrack {command[0]}` wrote no picture")

        return self.cache.get(name, make)

    @cached_property
    def release(self) -> str:
        return self._run("--version").stdout.strip().removeprefix("whipcrack ")

    @cached_property
    def pack_folder(self) -> Path:
        return self.cache.get("pack", lambda folder: self._ask("pack", "export", folder))

    def facts(self) -> Any:
        return json.loads(self.cache.text("facts.json", lambda: self._ask("facts")))

    def verify(self, replay: Path) -> Any:
        """With the pack that the replay names, which may not be the site's."""
        done = self._run("verify", replay)
        if done.returncode != 0:
            raise WikiError(f"`whipcrack verify` failed: {complaint(done)}")
        return json.loads(done.stdout)

    def clip(self, scene: Path) -> Path:
        return self._draw(f"{self._key_of(scene)}.gif", ("clip", scene), "--scale", 1, scenes=[scene])

    def still(self, scene: Path) -> Path:
        return self._draw(f"{self._key_of(scene)}.png", ("clip", scene), "--scale", 1, "--still", scenes=[scene])

    def level_map(self, level: int, seed: int) -> Path:
        return self._draw(f"map-{level}-{seed}.png", ("map", "--seed", seed, "--level", level, "--detail", "high"))

    def reports(self, scenes: Sequence[Path]) -> list[Any]:
        """What `whipcrack scene --json` says of each."""
        kept = {scene: self.cache.folder / f"{self._key_of(scene)}.json" for scene in scenes}
        crashes: dict[Path, Any] = {}

        def play(batch: Sequence[Path]) -> None:
            with self.cache.scratch() as scratch:
                done = self._run("scene", "--json", *batch, "--replay", f"{scratch}/", "--pack", self.pack)
                self._check_unchanged(batch)
                for scene in batch:
                    if (replay := scratch / f"{scene.stem}.txt").exists():
                        replay.replace(self.replay(scene))
            lines = {Path(json.loads(line)["file"]): line for line in done.stdout.split("\n") if line.endswith("}")}
            for scene in batch:
                if scene in lines:
                    self.cache.text(kept[scene].name, lines[scene].strip)
                elif len(batch) > 1:  # One scene stopped the program: find which.
                    play([scene])
                else:
                    crashes[scene] = {"passed": False, "error": complaint(done)}

        in_parallel(play, batches([scene for scene in scenes if not kept[scene].exists()]))
        return [crashes.get(scene) or json.loads(kept[scene].read_text("utf-8")) for scene in scenes]

    def replay(self, scene: Path) -> Path:
        """Of a scene that has been reported on."""
        return self.cache.folder / f"{self._key_of(scene)}.txt"


def complaint(done: subprocess.CompletedProcess[str]) -> str:
    return " ".join(done.stderr.split()) or f"the program ended with status {done.returncode}"
