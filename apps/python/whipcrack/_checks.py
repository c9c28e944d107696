"""Checks of callers' values. Each failure names the argument and what it should have been."""

import operator
import os
from pathlib import Path
from typing import Any

import numpy as np

FilePath = str | os.PathLike[str]

MOST_FRAMES = 10_000_000
LAST_LEVEL = 16
FULL_SIZE = (320, 240)


def whole(name: str, value: Any, lowest: int, highest: int) -> int:
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}")
    return number


def limit(name: str, value: Any) -> int | None:
    return None if value is None else whole(name, value, 1, 2**31 - 1)


def game_seed(value: Any, name: str = "seed") -> int:
    return whole(name, value, -(2**31), 2**31 - 1)


def level_number(value: Any, name: str = "level") -> int:
    return whole(name, value, 1, LAST_LEVEL)


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def one_of(name: str, value: Any, *choices: str | None) -> None:
    if not isinstance(value, str | None) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def picture_size(value: Any) -> tuple[int, int]:
    sides = value if isinstance(value, tuple | list) else (value, value)
    if len(sides) != 2:
        raise ValueError(f"size must be a number or (width, height), not {value!r}")
    return whole("size's width", sides[0], 64, FULL_SIZE[0]), whole("size's height", sides[1], 64, FULL_SIZE[1])


def unused_folder(name: str, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(f"{name} must be a new or empty folder, so that nothing is lost, and {folder} is not")


def file_path(name: str, value: Any) -> bytes:
    if not isinstance(value, str | bytes | os.PathLike):
        raise TypeError(f"{name} must be a path, not {value!r}")
    path = os.fsencode(value)  # UTF-8 on Windows, as the native half expects.
    if not path or b"\0" in path:
        raise ValueError(f"{name} must be a path, not {value!r}")
    return path
