"""The names of what is in a symbolic observation. The numbers follow src/agent/appearance.hpp and symbols.cpp."""

import enum
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from whipcrack import _native

Symbols = dict[str, NDArray[Any]]
Pixels = NDArray[np.uint8]

KINDS: tuple[str, ...] = _native.KINDS
"""The name of each kind of entity, by its number. No entity is of kind 0, which stands for none."""


class Tile(enum.IntEnum):
    """The values in `"tiles"`. From `WALL` on they are solid."""

    UNSEEN = 0
    EMPTY = 1
    WATER = 2
    LADDER = 3
    ROPE = 4
    PLATFORM = 5
    LADDER_TOP = 6
    WEB = 7
    SPIKES = 8
    SPRING = 9
    ENTRANCE = 10
    EXIT = 11
    LAVA = 12
    WALL = 13
    ORE = 14
    BLOCK = 15
    SKULL_BLOCK = 16
    ICE = 17
    THIN_ICE = 18
    ALTAR = 19
    SPEAR_TRAP = 20
    ARROW_TRAP_LEFT = 21
    ARROW_TRAP_RIGHT = 22


class EntityField(enum.IntEnum):
    """The columns of `"entities"`."""

    KIND = 0
    X = 1
    Y = 2
    VX = 3
    VY = 4
    FACING = 5
    STATE = 6


class EntityState(enum.IntEnum):
    """The values in the column `EntityField.STATE`."""

    NORMAL = 0
    HELD = 1
    STUNNED = 2
    DEAD = 3
    ARMED = 4
    FOR_SALE = 5


class PlayerField(enum.IntEnum):
    """The places in `"player"`."""

    X = 0
    Y = 1
    VX = 2
    VY = 3
    FACING = 4
    ON_GROUND = 5
    DUCKING = 6
    CLIMBING = 7
    HANGING = 8
    SWIMMING = 9
    STUNNED = 10
    ATTACKING = 11
    BLINKING = 12
    JUMP_HELD = 13
    ATTACK_HELD = 14
    LIFE = 15
    BOMBS = 16
    ROPES = 17
    ARROWS = 18
    MONEY = 19
    HOLDING = 20
    LEVEL = 21
    ROW = 22
    SECONDS = 23
    COMPASS_X = 24
    COMPASS_Y = 25
    UDJAT_EYE = 26
    ANKH = 27
    HEDJET = 28
    KAPALA = 29
    PASTE = 30
    SPECTACLES = 31
    COMPASS = 32
    PARACHUTE = 33
    SPRING_SHOES = 34
    SPIKE_SHOES = 35
    JORDANS = 36
    CAPE = 37
    JETPACK = 38
    GLOVES = 39
    MITT = 40


_TILES = (16, 21)
_ENTITIES = (64, len(EntityField))
_PLAYER = (len(PlayerField),)

# By the name of a field. Any other is a flag.
_BOUNDS = {
    **dict.fromkeys(("X", "Y"), (-1024, 1024)),
    **dict.fromkeys(("VX", "VY"), (-32, 32)),
    **dict.fromkeys(("FACING", "COMPASS_X"), (-1, 1)),
    **dict.fromkeys(("KIND", "HOLDING"), (0, len(KINDS) - 1)),
    **dict.fromkeys(("LIFE", "BOMBS", "ROPES", "ARROWS", "LEVEL"), (0, 99)),
    "STATE": (0, len(EntityState) - 1),
    "MONEY": (0, 10_000_000),
    "ROW": (0, 64),
    "SECONDS": (0, 3600),
}


def _box_of(fields: type[enum.IntEnum], shape: tuple[int, ...]) -> spaces.Box:
    low, high = np.array([_BOUNDS.get(field.name, (0, 1)) for field in fields], np.float32).T
    return spaces.Box(np.broadcast_to(low, shape).copy(), np.broadcast_to(high, shape).copy())


def _symbol_space() -> spaces.Dict:
    return spaces.Dict(
        {
            "entities": _box_of(EntityField, _ENTITIES),
            "player": _box_of(PlayerField, _PLAYER),
            "tiles": spaces.Box(0, len(Tile) - 1, _TILES, np.uint8),
        }
    )


def _each_part(change: Callable[..., Any], *observations: Any) -> Any:
    """Calls it with the pixels, or with each array of the symbols in turn."""
    if isinstance(observations[0], dict):
        return {name: change(*(each[name] for each in observations)) for name in observations[0]}
    return change(*observations)


def _space_for(features: NDArray[Any]) -> spaces.Box:
    """For one of a batch. Bytes are taken for pixels."""
    low, high = (0, 255) if features.dtype == np.uint8 else (-np.inf, np.inf)
    return spaces.Box(low, high, features.shape[1:], features.dtype.type)


def _stacked(observations: Iterable[Any]) -> Any:
    return _each_part(lambda *parts: np.stack(parts), *observations)


def _blank_symbols(batch: tuple[int, ...] = ()) -> Symbols:
    return {
        "entities": np.empty(batch + _ENTITIES, np.float32),
        "player": np.empty(batch + _PLAYER, np.float32),
        "tiles": np.empty(batch + _TILES, np.uint8),
    }


def _blank_pixels(size: tuple[int, int], batch: tuple[int, ...] = ()) -> Pixels:
    return np.empty((*batch, size[1], size[0], 3), np.uint8)
