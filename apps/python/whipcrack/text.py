"""The game in words, for language models. It is made from the symbolic observation, so it shows no more than that."""

import re
import string
from typing import Any, Literal

import gymnasium
from gymnasium import spaces
from typing_extensions import Unpack

from whipcrack import _checks
from whipcrack.actions import Button, flags_of
from whipcrack.env import WhipcrackEnv
from whipcrack.game import Game
from whipcrack.observations import KINDS, EntityField, EntityState, Pixels, PlayerField, Symbols, Tile
from whipcrack.tasks import EnvOptions

Move = tuple[tuple[Button, int], ...]
"""Buttons to hold, and for how many frames, one after another."""


def _sideways(name: str, side: Button) -> dict[str, Move]:
    return {
        f"walk {name}": ((side, 6),),
        f"run {name}": ((Button.RUN | side, 12),),
        f"jump {name}": ((Button.JUMP | side, 12), (side, 4)),
        f"leap {name}": ((Button.RUN | side, 3), (Button.RUN | Button.JUMP | side, 12), (Button.RUN | side, 6)),
        f"crawl {name}": ((Button.DOWN | side, 20),),
        f"attack {name}": ((side, 1), (Button.ATTACK, 1), (Button.NONE, 14)),
        f"throw bomb {name}": ((side, 1), (Button.BOMB, 1), (Button.NONE, 4)),
    }


MOVES: dict[str, Move] = {
    "wait": ((Button.NONE, 10),),
    **_sideways("left", Button.LEFT),
    **_sideways("right", Button.RIGHT),
    "jump": ((Button.JUMP, 12), (Button.NONE, 1)),
    "climb up": ((Button.UP, 10),),
    "climb down": ((Button.DOWN, 10),),
    "let go": ((Button.DOWN | Button.JUMP, 2), (Button.NONE, 6)),
    "enter door": ((Button.UP, 2),),
    "pick up": ((Button.DOWN, 2), (Button.DOWN | Button.ATTACK, 1), (Button.NONE, 3)),
    "drop bomb": ((Button.DOWN, 2), (Button.DOWN | Button.BOMB, 1), (Button.NONE, 2)),
    "throw rope": ((Button.ROPE, 1), (Button.NONE, 25)),
    "lower rope": ((Button.DOWN, 2), (Button.DOWN | Button.ROPE, 1), (Button.NONE, 12)),
    "pay": ((Button.PAY, 1), (Button.NONE, 3)),
}

_MARKS = dict(zip(Tile, "?.~H|-+%^_<>&#$0*=:8![]", strict=True))
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_STANCES = (PlayerField.STUNNED, PlayerField.HANGING, PlayerField.CLIMBING, PlayerField.SWIMMING, PlayerField.ON_GROUND)
_SUPPLIES = {"hearts": PlayerField.LIFE, "bombs": PlayerField.BOMBS, "ropes": PlayerField.ROPES}
_SUPPLIES["dollars"] = PlayerField.MONEY


class TextEnv(gymnasium.Env[str, str]):
    """An observation is a description, and an action is one of the names in `MOVES`."""

    def __init__(
        self, *, render_mode: Literal["human", "rgb_array"] | None = None, **options: Unpack[EnvOptions]
    ) -> None:
        if fixed := sorted({"obs_type", "size", "actions", "frame_skip", "reuse_arrays"} & set(options)):
            raise ValueError(f"the text environment does not take {', '.join(fixed)}")
        settings: EnvOptions = {**options, "actions": "buttons"}
        self._env = WhipcrackEnv(render_mode=render_mode, **settings)
        self.metadata, self.render_mode = self._env.metadata, render_mode
        self._symbols: Symbols = {}
        self.observation_space = spaces.Text(8000, charset=string.printable)
        self.action_space = _MoveNames()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        self._symbols, info = self._env.reset(seed=seed, options=options)
        super().reset(seed=seed)
        return describe(self._symbols), info

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        name = " ".join(action.lower().split()).strip(".\"'`") if isinstance(action, str) else action
        _checks.one_of("action", name, *MOVES)
        total, before = 0.0, self._symbols
        for held in (held for held, frames in MOVES[name] for _ in range(frames)):
            self._symbols, reward, terminated, truncated, info = self._env.step(flags_of(held))
            total += reward
            if terminated or truncated or _level_of(self._symbols) != _level_of(before):
                break
        text = "\n".join([*_events(before, self._symbols, info, truncated), describe(self._symbols)])
        return text, total, terminated, truncated, info

    def render(self) -> Pixels | None:
        return self._env.render()

    def close(self) -> None:
        self._env.close()

    def copy_game(self) -> Game:
        return self._env.copy_game()


class _MoveNames(spaces.Text):
    def __init__(self) -> None:
        super().__init__(max(map(len, MOVES)), charset=string.ascii_lowercase + " ")

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return str(self.np_random.choice(list(MOVES)))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and x in MOVES


def describe(symbols: Symbols) -> str:
    """The player, the screen as a grid with its legend, and the things in sight."""
    player = symbols["player"]
    grid = [[_MARKS[Tile(tile)] for tile in row] for row in symbols["tiles"]]
    things = list(zip(_LETTERS, _worth_naming(symbols["entities"]), strict=False))
    places = [(letter, row[EntityField.X], row[EntityField.Y]) for letter, row in things]
    covers = {}
    for mark, x, y in [*reversed(places), ("@", 0, 0)]:
        column, row = int((player[PlayerField.X] + x) // 16), int((player[PlayerField.Y] + y) // 16)
        if 0 <= row < len(grid) and 0 <= column < len(grid[0]):
            grid[row][column] = mark
            if (tile := Tile(symbols["tiles"][row, column])) not in (Tile.UNSEEN, Tile.EMPTY):
                covers[mark] = f" at the {_words(tile.name)}"
    legend = [f"{mark} {_words(tile.name)}" for tile, mark in _MARKS.items() if (symbols["tiles"] == tile).any()]
    lines = [_status(player), *map("".join, grid), "Legend: " + ", ".join([f"@ you{covers.get('@', '')}", *legend])]
    return "\n".join(lines + [f"{letter}: {_thing(row)}{covers.get(letter, '')}" for letter, row in things])


def _worth_naming(entities: Any) -> list[Any]:
    """If there are more than there are letters, the creatures come first."""
    seen = [
        row
        for row in entities
        if row[EntityField.KIND]
        and row[EntityField.STATE] != EntityState.HELD
        and KINDS[int(row[EntityField.KIND])] != "Blood"
    ]
    return sorted(seen, key=lambda row: not row[EntityField.FACING]) if len(seen) > len(_LETTERS) else seen


def _words(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _level_of(symbols: Symbols) -> int:
    return int(symbols["player"][PlayerField.LEVEL])


def _belongings(player: Any) -> list[str]:
    worn = [field.name for field in PlayerField if field >= PlayerField.UDJAT_EYE and player[field]]
    held = int(player[PlayerField.HOLDING])
    return [_words(name) for name in ([KINDS[held]] if held else []) + worn]


def _status(player: Any) -> str:
    stance = next((_words(field.name) for field in _STANCES if player[field]), "in the air")
    facing = "left" if player[PlayerField.FACING] < 0 else "right"
    supplies = [f"{name}: {player[field]:.0f}" for name, field in _SUPPLIES.items()]
    has = ", ".join(supplies + _belongings(player))
    return f"Level {player[PlayerField.LEVEL]:.0f}. You are {stance}, facing {facing}. You have {has}."


def _thing(row: Any) -> str:
    across, down = round(row[EntityField.X] / 16), round(row[EntityField.Y] / 16)
    steps = [(across, "left", "right"), (down, "up", "down")]
    where = " and ".join(f"{abs(count)} {more if count > 0 else less}" for count, less, more in steps if count)
    state = EntityState(int(row[EntityField.STATE]))
    return (
        f"{_words(KINDS[int(row[EntityField.KIND])])}{f' ({_words(state.name)})' if state else ''}, {where or 'here'}"
    )


def _events(before: Symbols, now: Symbols, info: dict[str, Any], truncated: bool) -> list[str]:
    changes = {name: int(now["player"][field] - before["player"][field]) for name, field in _SUPPLIES.items()}
    events = [f"Your {name} went {'up' if by > 0 else 'down'} by {abs(by)}." for name, by in changes.items() if by]
    had, has = _belongings(before["player"]), _belongings(now["player"])
    events += [f"You got the {name}." for name in has if name not in had]
    events += [f"You no longer have the {name}." for name in had if name not in has]
    if info["is_success"] or _level_of(now) > _level_of(before):
        events.append("You went through the exit.")
    if "death_cause" in info:
        events.append(f"You died. Cause: {_words(info['death_cause'])}.")
    return events + ["Time is up."] * truncated
