"""The options that make an environment what it is."""

import dataclasses
import math
import numbers
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium import spaces

from whipcrack import _checks, _native, _opening, packs
from whipcrack._checks import FilePath
from whipcrack._opening import CustomLevel, StartWith
from whipcrack.actions import Button, _ActionSet
from whipcrack.game import Game, _check_arrival, _replay_of, _stored_run
from whipcrack.observations import Pixels, Symbols, _blank_pixels, _blank_symbols, _symbol_space
from whipcrack.packs import Pack

TRAIN_SEEDS = range(1_000_000)
TEST_SEEDS = range(1_000_000, 1_010_000)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Rewards:
    """What each event is worth. A penalty is a negative number."""

    # In the order of src/agent/rewards.hpp.
    exit: float = 1.0
    """For leaving a level alive."""
    depth: float = 0.01
    """For each row of tiles below the lowest that the player has reached in the level."""
    progress: float = 0.0
    """For each tile nearer to the exit than the player has been, by the shortest way. It knows what is unseen."""
    money: float = 0.0
    """For each dollar gained. Spending takes it back."""
    kill: float = 0.0
    """For each monster that dies soon after the player has struck, thrown, shot, stomped or lit a bomb."""
    damsel: float = 0.0
    """For each one rescued."""
    damage: float = 0.0
    """For each heart lost."""
    death: float = 0.0
    frame: float = 0.0
    achievement: float = 0.0
    """For each of `ACHIEVEMENTS`, the first time in an episode. It turns `achievements` on."""

    def __post_init__(self) -> None:
        for name, weight in vars(self).items():
            if not isinstance(weight, numbers.Real):
                raise TypeError(f"the reward for {name} must be a number, not {weight!r}")
            if not math.isfinite(weight):
                raise ValueError(f"the reward for {name} must be finite, not {weight!r}")


class EnvOptions(TypedDict, total=False):
    """What `WhipcrackEnv` and `WhipcrackVectorEnv` both take. docs/python.md has the meanings and defaults."""

    levels: int | Sequence[int]
    level_file: FilePath | None
    seeds: Literal["train", "test"] | int | Sequence[int]
    pack: Pack | FilePath
    start_with: StartWith | None
    obs_type: Literal["symbolic", "pixels"]
    size: int | tuple[int, int] | None
    actions: Literal["standard", "movement", "full", "buttons"] | Sequence[Button]
    rewards: Rewards | Mapping[str, float]
    frame_skip: int
    max_frames: int | None
    max_levels: int | None
    reuse_arrays: bool
    achievements: bool


_DEFAULTS: EnvOptions = {
    "levels": 1,
    "level_file": None,
    "seeds": "train",
    "pack": "builtin",
    "start_with": None,
    "obs_type": "symbolic",
    "size": None,
    "actions": "standard",
    "rewards": Rewards(),
    "frame_skip": 1,
    "max_frames": 6000,
    "max_levels": 1,
    "reuse_arrays": False,
    "achievements": False,
}


class _Task:
    """Options that have been checked. It never changes, so copies of an environment share it."""

    def __init__(self, options: Mapping[str, Any], max_steps: Any = None, level: CustomLevel | None = None) -> None:
        _refuse_unknown("option", options, _DEFAULTS)
        given: dict[str, Any] = {**_DEFAULTS, **options}
        if given["level_file"] is not None:
            level = _opening.read_level("level_file", given["level_file"])
        self.level = level
        self.pack = packs._opened(given["pack"])
        self.actions = _ActionSet(given["actions"])
        self.size = _observed_size(given["obs_type"], given["size"])
        self.frame_skip = _checks.whole("frame_skip", given["frame_skip"], 1, 1000)
        self.reuse_arrays = _checks.flag("reuse_arrays", given["reuse_arrays"])
        self.max_steps = _checks.limit("max_episode_steps", max_steps)
        self.seeds = _seed_set(given["seeds"])
        self.plain: dict[str, Any] = {
            "levels": [1] if level else _level_list(given["levels"]),
            "start_with": _opening.set_lines(given["start_with"]),
            "obs_type": given["obs_type"],
            "size": self.size,
            "actions": self.actions.table or "buttons",
            "rewards": _weights(given["rewards"]),
            "frame_skip": self.frame_skip,
            "max_frames": _checks.limit("max_frames", given["max_frames"]),
            "max_levels": _checks.limit("max_levels", given["max_levels"]),
            "reuse_arrays": self.reuse_arrays,
        }
        seeds, plain = self.seeds, self.plain
        plain["achievements"] = (
            _checks.flag("achievements", given["achievements"]) or plain["rewards"]["achievement"] != 0
        )
        self.pack_in_info = f"{self.pack.name} {self.pack.hash:016x}" if plain["achievements"] else None
        self.native = _native.Task(
            _opening.opening(self.pack, level, plain["start_with"]),
            plain["levels"],
            [] if isinstance(seeds, range) else seeds,
            (seeds.start, seeds.step, len(seeds)) if isinstance(seeds, range) else (0, 1, 1),
            list(plain["rewards"].values()),
            plain["achievements"],
            (self.frame_skip, plain["max_levels"] or 0, plain["max_frames"] or 0, self.max_steps or 0),
        )

    def __deepcopy__(self, memo: dict[int, Any]) -> "_Task":
        return self

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, 255, (self.size[1], self.size[0], 3), np.uint8) if self.size else _symbol_space()

    def blank_observation(self, batch: tuple[int, ...] = ()) -> Symbols | Pixels:
        return _blank_pixels(self.size, batch) if self.size else _blank_symbols(batch)

    def observe(self, episode: _native.Episode, blank: Symbols | Pixels) -> Symbols | Pixels:
        if isinstance(blank, dict):
            episode.observe(blank)
        else:
            episode.draw(self.pack._renderer((blank.shape[1], blank.shape[0])), blank)
        return blank

    def choice(self, stream: int | None, options: Mapping[str, Any]) -> _native.Choice:
        """For one reset."""
        _refuse_unknown("reset option", options, ("seed", "level", "state"))
        seed, level, state = options.get("seed"), options.get("level"), options.get("state")
        if state is not None and not isinstance(state, Game):
            raise TypeError(f"options['state'] must be a Game, not {state!r}")
        if state is not None and (seed is not None or level is not None):
            raise ValueError("options['state'] has its own seed and level, so it must come alone")
        if level is not None and self.level:
            raise ValueError("options['level'] is for generated levels, and this environment has a level_file")
        return _native.Choice(
            self.native,
            None if stream is None else stream % 2**64,
            None if seed is None else _checks.game_seed(seed, "options['seed']"),
            None if level is None else _checks.level_number(level, "options['level']"),
            None if state is None else state._brought_to(self.pack)._game,
        )

    def stored(self) -> dict[str, Any]:
        seeds = self.seeds
        return {
            "options": self.plain,
            "seeds": {"range": (seeds.start, seeds.stop, seeds.step)} if isinstance(seeds, range) else {"list": seeds},
            "pack": self.pack._stored(),
            "level": self.level,
            "max_steps": self.max_steps,
        }

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "_Task":
        seeds = stored["seeds"].get("list") or range(*stored["seeds"]["range"])
        options = {**stored["options"], "seeds": seeds, "pack": packs._from_stored(stored["pack"])}
        return cls(options, stored["max_steps"], stored["level"] and CustomLevel(*stored["level"]))

    def stored_episode(self, episode: _native.Episode) -> dict[str, Any]:
        return {"bookmark": episode.bookmark(), **_stored_run(episode.game)}

    def episode_from_stored(self, stored: dict[str, Any]) -> _native.Episode:
        episode = _native.Episode.from_replay(self.native, _replay_of(stored), *stored["bookmark"])
        _check_arrival(episode.game, stored)
        return episode


def _reset_options(options: Any) -> Mapping[str, Any]:
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {options!r}")
    return options or {}


def _refuse_unknown(what: str, given: Iterable[Any], known: Iterable[str]) -> None:
    for name in given:
        if name not in known:
            raise ValueError(f"there is no {what} {name!r}. Choose from {', '.join(known)}")


def _observed_size(obs_type: Any, size: Any) -> tuple[int, int] | None:
    _checks.one_of("obs_type", obs_type, "symbolic", "pixels")
    if obs_type == "pixels":
        return _checks.picture_size(64 if size is None else size)
    if size is not None:
        raise ValueError("size is only for obs_type='pixels'")
    return None


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _level_list(levels: Any) -> list[int]:
    if checked := [_checks.level_number(level, "each of levels") for level in _as_list(levels)]:
        return checked
    raise ValueError("there is no level to play: give level_file, the path of a .lvl file, or some levels")


def _seed_set(seeds: Any) -> range | list[int]:
    if isinstance(seeds, str):
        _checks.one_of("seeds", seeds, "train", "test")
        return TRAIN_SEEDS if seeds == "train" else TEST_SEEDS
    is_range = isinstance(seeds, range) and len(seeds[:2]) == 2
    checked = [
        _checks.game_seed(seed, "each of seeds") for seed in ((seeds[0], seeds[-1]) if is_range else _as_list(seeds))
    ]
    if not checked:
        raise ValueError("seeds must not be empty")
    return range(checked[0], seeds.stop, seeds.step) if is_range else checked


def _weights(rewards: Any) -> dict[str, float]:
    if isinstance(rewards, Mapping):
        _refuse_unknown("reward", rewards, vars(Rewards()))
        rewards = Rewards(**rewards)
    if not isinstance(rewards, Rewards):
        raise TypeError(f"rewards must be a Rewards or a mapping, not {rewards!r}")
    return {field.name: float(getattr(rewards, field.name)) for field in dataclasses.fields(Rewards)}
