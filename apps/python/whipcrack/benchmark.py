"""The benchmark's protocol: its tiers, their test levels, and how episodes become a score. See docs/benchmark.md."""

import dataclasses
import functools
import importlib.resources
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from whipcrack import _checks, _info, _native
from whipcrack._checks import FilePath
from whipcrack.actions import Button
from whipcrack.game import Game, _check_is_by_buttons, _replay_of, _stored_run
from whipcrack.tasks import TEST_SEEDS, EnvOptions, Rewards, _Task

VERSION = 1
PACK = "builtin@fadec9461ac48f6f"
REWARDS = Rewards(achievement=1)

_COMMON: EnvOptions = {"pack": PACK, "actions": "full", "frame_skip": 4, "rewards": REWARDS, "achievements": True}


class Level(NamedTuple):
    """A test level, with the proof that it can be finished."""

    seed: int
    proof: tuple[Button, ...]
    """What to hold on each frame, up to the one that enters the exit."""

    @property
    def par(self) -> int:
        """In frames."""
        return len(self.proof)


@dataclasses.dataclass(frozen=True)
class Tier:
    name: str
    options: EnvOptions
    test_seeds: range
    achievements: tuple[str, ...]
    """Those that count towards its score."""

    @property
    def id(self) -> str:
        return f"Whipcrack/Benchmark{self.name.title()}-v0"

    @functools.cached_property
    def test_levels(self) -> tuple[Level, ...]:
        proofs = json.loads(importlib.resources.files("whipcrack").joinpath("proofs.json").read_bytes())
        return tuple(
            Level(seed, tuple(Button(held) for held, frames in proofs[str(seed)] for _ in range(frames)))
            for seed in self.test_seeds
        )

    def start(self, seed: int) -> Game:
        """The game that an episode with that seed begins with."""
        episode = _native.Episode.start(self._task.native)
        episode.reset(self._task.choice(None, {"seed": seed}))
        return Game._of(episode.game.copy(), self._task.pack)

    @functools.cached_property
    def _task(self) -> _Task:
        return _Task(self.options)


TIERS = {
    "easy": Tier(
        "easy",
        {**_COMMON, "levels": range(1, 16), "start_with": {"life": 10, "bombs": 10, "ropes": 10}, "max_frames": 3600},
        TEST_SEEDS[:100],
        tuple(name for name in _info.ACHIEVEMENTS if name not in ("finish_three_levels", "kill_olmec", "win")),
    ),
    "hard": Tier(
        "hard",
        {**_COMMON, "levels": 1, "max_levels": None, "max_frames": 108_000},
        TEST_SEEDS[100:200],
        _info.ACHIEVEMENTS,
    ),
}


def tier_named(name: str) -> Tier:
    _checks.one_of("tier", name, *TIERS)
    return TIERS[name]


class Outcome(NamedTuple):
    """What one test episode came to."""

    seed: int
    achievements: list[str]
    frames: int
    exits: int
    frames_to_exit: int | None
    """Out of the first level."""
    death_cause: str | None


def buttons_to_exit(start: Game, buttons: Sequence[Button]) -> Sequence[Button] | None:
    """As many of them as it takes to enter an exit. None if they never do."""
    game = start.copy()
    for count, held in enumerate(buttons, 1):
        game.step(held)
        if game.status.exiting:
            return buttons[:count]
    return None


def judge(tier: Tier, seed: int, replay: FilePath) -> Outcome:
    """Plays a replay again by the tier's rules. Raises `BadInputError` unless it is an episode of that test level."""
    start, game = tier.start(seed), Game.from_replay(replay)
    run = _stored_run(game._game)
    if not _replay_of(run).starts_as(_replay_of(_stored_run(start._game))):
        raise _native.BadInputError(f"{replay}: it does not start as the {tier.name} tier's seed {seed} does")
    if _replay_of(run).rerolls:
        raise _native.BadInputError(f"{replay}: its chance was rolled anew, which only a planner's copies may be")
    try:
        episode = tier._task.episode_from_stored({"bookmark": (0, 0, 0, False), **run})
    except _native.BadInputError:
        raise _native.BadInputError(f"{replay}: it goes on after its episode has ended") from None
    info = _info.of_one(episode.info(), tier._task.pack_in_info)
    if info["frames"] > (tier.options["max_frames"] or 0):
        raise _native.BadInputError(f"{replay}: it is longer than the {tier.name} tier allows")
    _check_is_by_buttons(start, replay, game.frames)
    way_out = buttons_to_exit(start, game.buttons()) if info["exits"] else None
    earned = _info.achievement_names(info["achievements"])
    frames_to_exit = None if way_out is None else len(way_out)
    return Outcome(seed, earned, info["frames"], info["exits"], frames_to_exit, info.get("death_cause"))


def score(percentages: Sequence[float]) -> float:
    """Crafter's: the geometric mean of how often each achievement is earned, from 0 to 100, with 1 added to each."""
    return float(np.expm1(np.mean(np.log1p(percentages))))


def figures_of(tier: Tier, outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """For one run, which has played each test level once."""
    rates = {name: 100 * float(np.mean([name in it.achievements for it in outcomes])) for name in tier.achievements}
    pars = {level.seed: level.par for level in tier.test_levels}
    paces = [pars[it.seed] / it.frames_to_exit if it.frames_to_exit else 0 for it in outcomes]
    return {
        "score": score(list(rates.values())),
        "finished": 100 * float(np.mean([it.exits > 0 for it in outcomes])),
        "pace": 100 * float(np.mean(paces)),
        "achievements": rates,
        "episodes": [it._asdict() for it in outcomes],
    }


def mean_and_interval(values: Sequence[float]) -> dict[str, Any]:
    """Over runs. The interval is the 95% percentile bootstrap, which one run does not have."""
    means = np.random.default_rng(0).choice(values, (10_000, len(values))).mean(axis=1)
    interval = np.percentile(means, [2.5, 97.5]).tolist() if len(values) > 1 else None
    return {"mean": float(np.mean(values)), "interval": interval}
