"""The game's buttons, and the sets of them that environments offer as actions."""

import enum
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from whipcrack import _checks, _native


class Button(enum.IntFlag):
    """Join them with `|` to hold several."""

    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    JUMP = 16
    ATTACK = 32
    ITEM = 64
    RUN = 128
    BOMB = 256
    ROPE = 512
    PAY = 1024


_BUTTON_COUNT = 11

MOVEMENT_ACTIONS: tuple[Button, ...] = (
    Button.NONE,
    Button.LEFT,
    Button.RIGHT,
    Button.UP,
    Button.DOWN,
    Button.JUMP,
    Button.JUMP | Button.LEFT,
    Button.JUMP | Button.RIGHT,
    Button.RUN | Button.LEFT,
    Button.RUN | Button.RIGHT,
    Button.RUN | Button.JUMP | Button.LEFT,
    Button.RUN | Button.JUMP | Button.RIGHT,
    Button.DOWN | Button.LEFT,
    Button.DOWN | Button.RIGHT,
    Button.DOWN | Button.JUMP,
)

STANDARD_ACTIONS: tuple[Button, ...] = (
    *MOVEMENT_ACTIONS,
    Button.ATTACK,
    Button.ATTACK | Button.LEFT,
    Button.ATTACK | Button.RIGHT,
    Button.ATTACK | Button.UP,
    Button.ATTACK | Button.DOWN,
    Button.BOMB,
    Button.ROPE,
    Button.ROPE | Button.DOWN,
    Button.ITEM,
    Button.PAY,
)

FULL_ACTIONS: tuple[Button, ...] = (
    *(
        Button.RUN | across | upright | jump | attack
        for attack in (Button.NONE, Button.ATTACK)
        for jump in (Button.NONE, Button.JUMP)
        for upright in (Button.NONE, Button.UP, Button.DOWN)
        for across in (Button.NONE, Button.LEFT, Button.RIGHT)
    ),
    *(Button.RUN | Button.BOMB | aim for aim in (Button.NONE, Button.UP, Button.DOWN)),
    *(Button.RUN | Button.ROPE | aim for aim in (Button.NONE, Button.DOWN)),
    *(across | crawl for crawl in (Button.NONE, Button.DOWN) for across in (Button.LEFT, Button.RIGHT)),
    Button.ITEM,
    Button.PAY,
)
"""Every way to move, jump and attack at once, with bombs and ropes in each direction."""

_NAMED_SETS = {"standard": STANDARD_ACTIONS, "movement": MOVEMENT_ACTIONS, "full": FULL_ACTIONS, "buttons": None}


def flags_of(buttons: Button) -> NDArray[np.int8]:
    """The action that holds them, for `actions="buttons"`."""
    return np.asarray((_held("buttons", buttons) >> np.arange(_BUTTON_COUNT)) & 1, np.int8)


def _held(name: str, buttons: Any) -> int:
    return _checks.whole(name, buttons, 0, 2**_BUTTON_COUNT - 1)


class _ActionSet:
    """Turns an environment's actions into held buttons. With no table, an action has a flag for each button."""

    def __init__(self, actions: Any) -> None:
        if isinstance(actions, str):
            _checks.one_of("actions", actions, *_NAMED_SETS)
            actions = _NAMED_SETS[actions]
        elif not isinstance(actions, Iterable) or isinstance(actions, Button):
            raise TypeError(f"actions must be a name or a sequence of Button, not {actions!r}")
        self.table = None if actions is None else [_held("each of actions", buttons) for buttons in actions]
        if self.table == []:
            raise ValueError("actions must not be empty")
        self._values = np.array(self.table or [1 << bit for bit in range(_BUTTON_COUNT)], np.uint16)

    def space(self) -> spaces.Space[Any]:
        return spaces.MultiBinary(_BUTTON_COUNT) if self.table is None else spaces.Discrete(len(self.table))

    def held(self, action: Any) -> int:
        if self.table is None:
            return int(self._from_flags("action", action, (_BUTTON_COUNT,)))
        if isinstance(action, Button):
            raise TypeError(f"action must be a place in the list of actions, not the button {action!r}")
        return self.table[_checks.whole("action", action, 0, len(self.table) - 1)]

    def held_by_each(self, actions: Any, count: int) -> NDArray[np.uint16]:
        if self.table is None:
            return self._from_flags("actions", actions, (count, _BUTTON_COUNT))
        buttons = np.empty(count, np.uint16)
        if isinstance(actions, np.ndarray) and _native.look_up_actions(actions, self.table, buttons, count):
            return buttons
        places = _checked_array("actions", actions, (count,), "iu", len(self.table) - 1)
        return np.asarray(self._values[places])

    def _from_flags(self, name: str, flags: Any, shape: tuple[int, ...]) -> NDArray[np.uint16]:
        # Floats are let in, as Stable-Baselines3 gives them.
        return np.asarray(_checked_array(name, flags, shape, "biuf", 1).astype(np.uint16) @ self._values)


def _checked_array(name: str, values: Any, shape: tuple[int, ...], kinds: str, highest: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in kinds:
        raise TypeError(f"{name} must hold whole numbers, not {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")
    wrong = (array != 0) & (array != 1) if highest == 1 else (array < 0) | (array > highest)
    if wrong.any():
        place = np.argwhere(wrong)[0].tolist()
        raise ValueError(f"{name}{place} must be a whole number from 0 to {highest}, not {array[tuple(place)]}")
    return array
