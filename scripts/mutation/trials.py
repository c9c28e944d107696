"""Tries each change against the scenes, the quickest first, until one fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .building import digest
from .driver import Driver, Outcome
from .ledger import Ledger, Record
from .numbers import Change, Number
from .rewriting import is_fixed
from .sifting import lanes, suspects

# A quick scene is tried with its changes dealt out in two ways, as two in one lane can hide each other.
LANES = (5, 7)
QUICK_SECONDS = 0.02
HANG_SECONDS = 20


@dataclass(frozen=True)
class Catch:
    change: Change
    scene: Path
    outcome: Outcome


def survey(scenes: list[Path], driver: Driver, ledger: Ledger) -> dict[Path, Record]:
    """Plays each new scene with nothing changed. The quickest come first, and those that are skipped not at all."""
    records = {}
    for scene in scenes:
        key = digest(scene.read_bytes())
        if key not in ledger.records:
            before = driver.seconds
            outcome = driver.play(scene, {}, HANG_SECONDS)
            if outcome is Outcome.SKIPPED:
                continue
            ledger.records[key] = Record(driver.seconds - before, outcome is Outcome.PASSED)
        records[scene] = ledger.records[key]
    return dict(sorted(records.items(), key=lambda item: item[1].seconds))


def sift(scene: Path, seconds: float, values: dict[int, float], driver: Driver) -> list[tuple[int, str]]:
    def fails(group: Sequence[int]) -> bool:
        limit = 2 * seconds + 0.05
        return driver.play(scene, {index: values[index] for index in group}, limit) is not Outcome.PASSED

    alone: dict[int, Outcome] = {}
    for count in LANES if seconds < QUICK_SECONDS else (1,):
        for lane in lanes([index for index in values if index not in alone], count):
            for index in suspects(lane, fails):
                alone[index] = driver.play(scene, {index: values[index]}, HANG_SECONDS)
    return [(index, outcome.value) for index, outcome in alone.items() if outcome is not Outcome.PASSED]


def try_change(change: Change, numbers: list[Number], records: dict[Path, Record], driver: Driver) -> dict[int, Catch]:
    values = {it.index: value for it in numbers if not is_fixed(it) and (value := it.changed(change)) is not None}
    catches: dict[int, Catch] = {}

    def collect(scene: Path, record: Record) -> None:
        for index, outcome in record.caught.get(change.name, []):
            if values.pop(index, None) is not None:
                catches[index] = Catch(change, scene, Outcome(outcome))

    for scene, record in records.items():
        collect(scene, record)
    for scene, record in records.items():
        if record.passes and (untried := record.untried(change, list(values))):
            record.note(change, untried, sift(scene, record.seconds, {it: values[it] for it in untried}, driver))
            collect(scene, record)
    return catches
