"""Spread the search for a fast run over a Ray cluster. Each worker searches in its own way, and the best run is kept.

usage: pip install ".[ray]" && python examples/ray_search.py OUT.txt [--seed N] [--level N] [--game] [--address ADDRESS]

Every node needs the package. Games travel between them as pickles, which hold the input and not the world.
"""

import argparse
import os
import site
import sys
import tempfile
from pathlib import Path

from whipcrack import Game, benchmark, search

FRAMES_PER_TRY = 100


def attempt(start: Game, best: Game | None, is_whole_game: bool, frames: int, seed: int) -> Game | None:
    if is_whole_game:
        return search.win(start, frames=frames, seed=seed)
    found = search.improve(best, frames=frames, seed=seed) if best else search.route(start, frames=frames, seed=seed)
    if found is None:
        return None
    game = start.copy()
    for held in benchmark.buttons_to_exit(start, found.buttons()) or ():
        game.step(held)
    return game


def spread(start: Game, arguments: argparse.Namespace, workers: int) -> Game | None:
    """It saves the best so far after each round, so Ctrl+C loses nothing."""
    import ray

    remote_attempt = ray.remote(attempt)
    frames = FRAMES_PER_TRY * (arguments.tries or (100_000 if arguments.game else 1000))
    best: Game | None = None
    for round_number in range(arguments.rounds):
        seeds = range(round_number * workers, (round_number + 1) * workers)
        found = ray.get([remote_attempt.remote(start, best, arguments.game, frames, seed) for seed in seeds])
        best = min(filter(None, [best, *found]), key=lambda game: game.milliseconds, default=None)
        if best:
            best.save_replay(arguments.out)
        print(f"round {round_number + 1}: {f'{best.frames} frames' if best else 'nothing yet'}", file=sys.stderr)
    return best


def join_cluster(address: str, scratch: Path) -> int:
    """Returns how many cores it has. A local one is kept to this machine's loopback."""
    if address == "local":
        # Even with its statistics off, Ray asks clouds' metadata servers where it is, unless its home has this file.
        (scratch / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
        os.environ.update(HOME=str(scratch), PYTHONUSERBASE=site.getuserbase())
        os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
    import ray  # It reads those as it is imported.

    ray.init(address=address, include_dashboard=False)
    return int(ray.cluster_resources()["CPU"])


def main() -> int:
    parser = argparse.ArgumentParser(description="Search for a fast way through a level or the game, on a Ray cluster.")
    parser.add_argument("out", type=Path, help="the replay to write")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", type=int, default=1, choices=range(1, 16), metavar="1..15")
    parser.add_argument("--game", action="store_true", help="go on from that level to a win")
    parser.add_argument("--address", default="local", help="of a cluster; by default it starts one on this machine")
    parser.add_argument("--workers", type=int, help="by default, one for each of the cluster's cores")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--tries", type=int, help="hundreds of frames, for each worker in each round")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        cores = join_cluster(arguments.address, Path(scratch))
        start = Game(arguments.seed, arguments.level)
        found = spread(start, arguments, arguments.workers or cores)
    if found is None:
        print("found no way to the exit", file=sys.stderr)
        return 1
    print(f"{arguments.out}: reaches the exit in {found.frames} frames")
    return 0


if __name__ == "__main__":
    sys.exit(main())
