"""The `info` of an environment, from the numbers that the native half gives."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from whipcrack import _native

ACHIEVEMENTS: tuple[str, ...] = _native.ACHIEVEMENTS
"""The feats that the benchmark counts, in the order of `info["achievements"]`."""

# In the order of Episode::info. The last two are flags.
KEYS = ("seed", "level", "frames", "life", "money", "depth", "exits", "is_success", "overflowed")
_FLAG_KEYS = KEYS[-2:]
_MASK_KEYS = tuple(f"_{key}" for key in KEYS)
_DEATH, _FEATS = len(KEYS), len(KEYS) + 1
ROWS = len(KEYS) + 2
_PLACES = np.arange(len(ACHIEVEMENTS))


def achievement_flags(feats: int | NDArray[np.int64]) -> NDArray[np.bool_]:
    return np.asarray((np.asarray(feats, np.int64)[..., None] >> _PLACES) & 1, np.bool_)


def achievement_names(flags: NDArray[np.bool_]) -> list[str]:
    return [name for name, flag in zip(ACHIEVEMENTS, flags, strict=True) if flag]


def of_one(values: list[int], pack: str | None) -> dict[str, Any]:
    """`pack` is None unless the environment counts achievements."""
    info: dict[str, Any] = dict(zip(KEYS, values, strict=False))
    for key in _FLAG_KEYS:
        info[key] = info[key] != 0
    if values[_DEATH]:
        info["death_cause"] = _native.name_of_death(values[_DEATH])
    if pack is not None:
        info.update(achievements=achievement_flags(values[_FEATS]), pack=pack)
    return info


def of_each(values: NDArray[np.int64], masks: NDArray[np.bool_], pack: str | None, any_ended: bool) -> dict[str, Any]:
    """In Gymnasium's form, where `_key` says which environments have `key`."""
    # The keys run out first, which is as well: iterating over a whole array ends in an exception, which is slow.
    info: dict[str, Any] = dict(zip(KEYS, values, strict=False))
    info.update(zip(_MASK_KEYS, masks, strict=False))
    for key in _FLAG_KEYS:
        info[key] = info[key].astype(np.bool_)
    if any_ended and values[_DEATH].any():
        names = [_native.name_of_death(code) if code else None for code in values[_DEATH].tolist()]
        info.update(death_cause=np.array(names, object), _death_cause=values[_DEATH] != 0)
    if pack is not None:
        info.update(achievements=achievement_flags(values[_FEATS]), _achievements=masks[_FEATS])
        info.update(pack=np.where(masks[_DEATH], np.array(pack, object), np.array(None)), _pack=masks[_DEATH])
    return info


def of_some(values: NDArray[np.int64], mask: NDArray[np.bool_], pack: str | None) -> dict[str, Any]:
    return of_each(values * mask, mask[None].repeat(ROWS, axis=0), pack, True)
