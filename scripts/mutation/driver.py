"""Asks driver.cpp to play scenes."""

import subprocess
from collections.abc import Mapping
from enum import Enum
from pathlib import Path


class Outcome(Enum):
    PASSED = "passed"
    FAILED = "failed"
    STOPPED = "stopped"  # Its level could not be found, or the run could not go on.
    SKIPPED = "skipped"  # It needs the original's pack.
    CRASHED = "crashed"
    HUNG = "hung"


class Driver:
    def __init__(self, program: Path, original: Path | None) -> None:
        command = [program, original] if original else [program]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.plays = 0
        self.seconds = 0.0

    def play(self, scene: Path, values: Mapping[int, float], limit: float) -> Outcome:
        """`values` are by each number's index, and `limit` is in seconds of processor time."""
        assert self._process.stdin and self._process.stdout
        pairs = " ".join(f"{index} {value}" for index, value in values.items())
        print(limit, len(values), pairs, scene, file=self._process.stdin, flush=True)
        outcome, seconds = self._process.stdout.readline().split()
        self.plays += 1
        self.seconds += float(seconds)
        return Outcome(outcome)

    def close(self) -> None:
        self._process.communicate()
