"""Makes expert episodes by search, as replays, and loads replays as observations and actions."""

import argparse
import functools
import itertools
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from whipcrack import _checks, _native, benchmark, search
from whipcrack._checks import FilePath
from whipcrack.actions import flags_of
from whipcrack.env import WhipcrackEnv
from whipcrack.game import Game, _check_is_by_buttons
from whipcrack.observations import _stacked
from whipcrack.tasks import TRAIN_SEEDS
from whipcrack.vector import _usable_cores


class Demonstration(NamedTuple):
    """One episode, with a step for each frame. It has one more observation than it has of the rest."""

    seed: int
    observations: Any
    actions: NDArray[np.int8]
    """As `actions="buttons"` takes them."""
    rewards: NDArray[np.float64]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]


def make(
    out: FilePath, count: int, tier: str = "easy", *, first_seed: int = 0, frames: int = 150_000, progress: bool = True
) -> None:
    """Fills a new or empty folder with ways through the first level of training seeds, searched for on all cores.

    It passes over a seed whose level it cannot finish after trying `frames` frames.
    """
    chosen, folder = benchmark.tier_named(tier), Path(out)
    seeds = iter(TRAIN_SEEDS[_checks.whole("first_seed", first_seed, 0, len(TRAIN_SEEDS) - 1) :])
    count, cores = _checks.whole("count", count, 1, len(TRAIN_SEEDS)), _usable_cores()
    solve = functools.partial(search.route, frames=_checks.whole("frames", frames, 10_000, 2**62))
    _checks.unused_folder("out", folder)
    folder.mkdir(parents=True, exist_ok=True)
    made = 0
    with (
        ThreadPoolExecutor(cores) as threads,
        tqdm(total=count, desc="Searching", unit="level", disable=not progress) as bar,
    ):
        while made < count:
            starts = [chosen.start(seed) for seed in itertools.islice(seeds, min(count - made, 4 * cores))]
            if not starts:
                raise ValueError(f"the training seeds ran out after {made} episodes")
            for game in filter(None, threads.map(solve, starts)):
                game.save_replay(folder / f"{game.seed}.txt")
                made += 1
                bar.update()


def load(
    folder: FilePath, obs_type: Literal["symbolic", "pixels"] = "symbolic", size: int | tuple[int, int] | None = None
) -> Iterator[Demonstration]:
    """The first level of each replay in a folder, with the benchmark's rewards."""
    files = sorted(Path(folder).glob("*.txt"), key=lambda file: (len(file.name), file.name))
    if not files:
        raise _native.BadInputError(f"{folder}: it has no replays")
    for file in files:
        start = Game.from_replay(file, 0)
        env = _env_for(obs_type, size, pack=start.pack)
        try:
            observations = [env.reset(options={"state": start})[0]]
        except _native.BadInputError as error:
            raise _native.BadInputError(f"{file}: {error}") from None
        actions, results = [], []
        for held in Game.from_replay(file, pack=start.pack).buttons()[env.copy_game().frames :]:
            actions.append(flags_of(held))
            observation, reward, terminated, _, _ = env.step(actions[-1])
            observations.append(observation)
            results.append((reward, terminated))
            if terminated:
                break
        if not results:
            raise _native.BadInputError(f"{file}: it plays no frame")
        _check_is_by_buttons(start, file, env.copy_game().frames)
        rewards, terminations = map(np.array, zip(*results, strict=True))
        truncations = (np.arange(len(results)) == len(results) - 1) & ~terminations
        yield Demonstration(start.seed, _stacked(observations), np.array(actions), rewards, terminations, truncations)


def to_minari(
    folder: FilePath,
    dataset_id: str,
    obs_type: Literal["symbolic", "pixels"] = "symbolic",
    size: int | tuple[int, int] | None = None,
) -> Any:
    """Stores what `load` gives as a Minari dataset, such as `"whipcrack/easy-v0"`, and returns that."""
    import minari  # type: ignore[import-untyped]
    from minari.data_collector import EpisodeBuffer  # type: ignore[import-untyped]

    env = _env_for(obs_type, size)
    episodes = [
        EpisodeBuffer(id=number, **episode._asdict()) for number, episode in enumerate(load(folder, obs_type, size))
    ]
    return minari.create_dataset_from_buffers(
        dataset_id,
        episodes,
        observation_space=env.observation_space,
        action_space=env.action_space,
        algorithm_name="Beam search",
        description="Levels of Whipcrack, an unofficial remake of Spelunky Classic, played to their exits.",
        jpeg_encoding=False,
    )


def _env_for(obs_type: Any, size: Any, **options: Any) -> WhipcrackEnv:
    return WhipcrackEnv(
        obs_type=obs_type, size=size, actions="buttons", max_frames=None, rewards=benchmark.REWARDS, **options
    )


def _main() -> int:
    parser = argparse.ArgumentParser("python -m whipcrack.demos", description="Makes expert episodes by search.")
    parser.add_argument("out", help="a new or empty folder")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--tier", choices=benchmark.TIERS, default="easy")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--frames", type=int, default=150_000, help="to try for each level: more find faster ways")
    arguments = parser.parse_args()
    try:
        make(arguments.out, arguments.count, arguments.tier, first_seed=arguments.first_seed, frames=arguments.frames)
    except (ValueError, OSError) as error:
        print(f"whipcrack: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(_main())
