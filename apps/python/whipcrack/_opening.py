"""Where a run starts: a custom level's files, and what the player begins with."""

import numbers
import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from whipcrack import _checks, _native
from whipcrack.packs import Pack

StartWith = Mapping[str, float | str]


class CustomLevel(NamedTuple):
    """A level and all that its doors lead to. Each character of a file stands for one byte."""

    name: str
    files: dict[str, str]


def read_level(name: str, path: Any) -> CustomLevel:
    first, files, complaints = _native.read_level(_checks.file_path(name, path))
    for complaint in complaints:
        warnings.warn(complaint, stacklevel=3)
    return CustomLevel(first, {file: text.decode("latin-1") for file, text in files.items()})


def set_lines(start_with: Any) -> dict[str, str]:
    """As a replay's `set` lines have them. The game itself checks the names and the ranges."""
    if start_with is None:
        return {}
    if not isinstance(start_with, Mapping):
        raise TypeError(f"start_with must be a mapping such as {{'bombs': 10}}, not {start_with!r}")
    lines = {}
    for name, value in start_with.items():
        if not isinstance(name, str) or not name.isascii():
            raise TypeError(f"start_with's keys must be names, not {name!r}")
        if isinstance(value, numbers.Integral | np.bool_):
            value = str(int(value))
        elif isinstance(value, numbers.Real):
            value = repr(float(value))
        if not isinstance(value, str) or not value or not value.isascii():
            raise TypeError(f"start_with[{name!r}] must be a number, a flag or an item's name, not {value!r}")
        lines[name.replace("_", "-")] = value
    return lines


def opening(pack: Pack, level: CustomLevel | None, lines: dict[str, str]) -> _native.Opening:
    name, files = level or ("", {})
    encoded = [(file, text.encode("latin-1")) for file, text in files.items()]
    return _native.Opening(pack._native, name, encoded, list(lines.items()))
