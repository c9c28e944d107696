"""The scenes, and what came of playing them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomllib

from .problems import Problems, WikiError, unknown
from .program import Program


@dataclass(frozen=True)
class Expectation:
    name: str
    text: str
    passed: bool
    value: float | str | None
    actual: str


@dataclass(frozen=True)
class Scene:
    path: Path
    title: str
    caption: str
    passed: bool
    seed: int
    frames: int
    expectations: dict[str, Expectation]
    skipped: str  # Why it was not played, if it needs another pack.
    has_replay: bool

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def clip_start(self) -> int:
        """The first frame that its clip shows."""
        return int(tomllib.loads(self.path.read_text("utf-8-sig")).get("clip", {}).get("frames", [0])[0])

    def demand_played(self) -> None:
        if self.skipped:
            raise WikiError(f"{self.name} can only be cited, as {self.skipped}")

    def value(self, name: str) -> float | str:
        if name not in self.expectations:
            raise unknown(f"expectation of {self.name} named", name, self.expectations)
        value = self.expectations[name].value
        if value is None:
            raise WikiError(f"the expectation '{name}' of {self.name} measures no value")
        return value


class Scenes:
    def __init__(self, folder: Path, program: Program, problems: Problems) -> None:
        self.paths: dict[str, Path] = {}
        self.played: dict[str, Scene] = {}
        self._program = program
        self._problems = problems
        for path in sorted(folder.rglob("*.toml")):
            if (first := self.paths.setdefault(path.stem, path)) != path:
                problems.add(path, f"{first.parent.name}/ has a scene of this name too")

    def play(self, names: Iterable[str]) -> None:
        paths = [self.paths[name] for name in sorted(set(names)) if name in self.paths and name not in self.played]
        for path, report in zip(paths, self._program.reports(paths), strict=True):
            self.played[path.stem] = self._read(path, report)

    def __getitem__(self, name: str) -> Scene:
        if name not in self.paths:
            raise unknown("scene", name, self.paths)
        if name not in self.played:
            self.play([name])
        return self.played[name]

    def _read(self, path: Path, report: Any) -> Scene:
        expectations = {
            row["name"]: Expectation(row["name"], row["text"], row["passed"], row["value"], row["actual"])
            for row in report.get("expectations", [])
        }
        failed = [each for each in expectations.values() if not each.passed]
        for each in failed:
            self._problems.add(path, f"the scene fails: {each.name} expects `{each.text}`, but {each.actual}")
        if not report["passed"] and not failed and "skipped" not in report:
            self._problems.add(path, f"the scene cannot be played: {report.get('error', 'no cause was given')}")
        return Scene(
            path=path,
            title=report.get("title") or path.stem,
            caption=report.get("caption", ""),
            passed=report["passed"],
            seed=report.get("seed", 0),
            frames=report.get("frames", 0),
            expectations=expectations,
            skipped=report.get("skipped", ""),
            has_replay=self._program.replay(path).exists(),
        )
