"""What each scene was seen to do. It is kept between runs, until the driver or that scene changes."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .numbers import Change


@dataclass
class Record:
    seconds: float
    passes: bool
    # Both by the name of a Change. `tried` has a bit for each number's index, and `caught` an index and an outcome.
    tried: dict[str, int] = field(default_factory=dict)
    caught: dict[str, list[tuple[int, str]]] = field(default_factory=dict)

    def untried(self, change: Change, indices: list[int]) -> list[int]:
        tried = self.tried.get(change.name, 0)
        return [index for index in indices if not tried >> index & 1]

    def note(self, change: Change, tried: list[int], caught: list[tuple[int, str]]) -> None:
        self.tried[change.name] = self.tried.get(change.name, 0) | sum(1 << index for index in tried)
        self.caught.setdefault(change.name, []).extend(caught)


class Ledger:
    def __init__(self, file: Path | None, stamp: str) -> None:
        """With no file, it starts empty and keeps nothing."""
        self._file = file
        self._stamp = stamp
        kept = json.loads(file.read_text("utf-8")) if file and file.exists() else {}
        records = kept["records"] if kept.get("stamp") == stamp else {}
        self.records = {digest: Record(**record) for digest, record in records.items()}

    def save(self) -> None:
        if not self._file:
            return
        records = {digest: asdict(record) for digest, record in self.records.items()}
        draft = self._file.with_suffix(".draft")
        draft.write_text(json.dumps({"stamp": self._stamp, "records": records}), "utf-8")
        draft.replace(self._file)
