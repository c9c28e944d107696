"""The filters that put a measure in a player's units."""

import math
from collections.abc import Callable
from typing import Any

from .fragments import money, shown

FRAMES_A_SECOND = 30
PIXELS_A_TILE = 16


def to_a_tenth(amount: float) -> float:
    """Halves go up, where round() would make 11.25 into 11.2."""
    return math.floor(amount * 10 + 0.5) / 10


def seconds(frames: float) -> float:
    return round(frames / FRAMES_A_SECOND, 2)


def tiles(pixels: float) -> float:
    return round(pixels / PIXELS_A_TILE, 2)


def tiles_a_second(pixels_a_frame: float) -> float:
    return to_a_tenth(pixels_a_frame * FRAMES_A_SECOND / PIXELS_A_TILE)


def counted(amount: float, unit: str) -> str:
    return f"{shown(amount)} {unit}{'' if amount == 1 else 's'}"


def as_time(frames: float) -> str:
    return f"{counted(to_a_tenth(frames / FRAMES_A_SECOND), 'second')} ({counted(frames, 'frame')})"


def as_distance(pixels: float) -> str:
    return f"{counted(to_a_tenth(pixels / PIXELS_A_TILE), 'tile')} ({counted(pixels, 'pixel')})"


def as_speed(pixels_a_frame: float) -> str:
    return f"{counted(tiles_a_second(pixels_a_frame), 'tile')} a second ({counted(pixels_a_frame, 'pixel')} a frame)"


def percent(odds: str) -> str:
    hits, _, tries = str(odds).partition(" in ")
    share = int(hits) / int(tries or 1)  # A failed scene's stand-in is a bare number.
    return f"{share:.0%}" if share else "never"


FILTERS: dict[str, Callable[[Any], object]] = {
    each.__name__: each for each in (seconds, tiles, tiles_a_second, as_time, as_distance, as_speed, percent, money)
}
