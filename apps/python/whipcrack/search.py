"""The search behind `whipcrack route` and `whipcrack improve`. Each function gives a new game.

A search ends after `seconds`, after trying `frames` frames, or when it stops finding better runs. With one thread and
only `frames` to end it, the same `seed` gives the same run. Different seeds search differently.
"""

import math
from typing import TypedDict

from typing_extensions import Unpack

from whipcrack import _checks, _native
from whipcrack.game import Game

__all__ = ["Budget", "improve", "route", "win"]


class Budget(TypedDict, total=False):
    seconds: float | None
    frames: int | None
    threads: int
    seed: int


def route(game: Game, **budget: Unpack[Budget]) -> Game | None:
    """Played on to the tally after its level, as fast as the search can. None if it finds no way."""
    return _search(game, "exit", **budget)


def win(game: Game, **budget: Unpack[Budget]) -> Game | None:
    """Played on to a win, in as little of the game's own time as the search can. None if it finds no way."""
    return _search(game, "win", **budget)


def improve(game: Game, **budget: Unpack[Budget]) -> Game:
    """A run with the same start and end in fewer frames, or a copy if it finds none."""
    return _search(game, "haste", **budget) or game.copy()


def _search(
    game: Game, goal: str, *, seconds: float | None = None, frames: int | None = None, threads: int = 1, seed: int = 0
) -> Game | None:
    if not isinstance(game, Game):
        raise TypeError(f"a search starts from a Game, not {game!r}")
    if seconds is None:
        seconds = 60 if frames is None else math.inf
    if not seconds > 0:
        raise ValueError(f"seconds must be a number above 0, not {seconds!r}")
    found = _native.search(
        game._game,
        goal,
        float(seconds),
        2**62 if frames is None else _checks.whole("frames", frames, 1, 2**62),
        _checks.whole("threads", threads, 1, 1024),
        # Each beam of a search takes the next number.
        _checks.whole("seed", seed, 0, 2**32 - 1) * 100_003 % 2**32,
    )
    return None if found is None else Game._of(found, game.pack)
