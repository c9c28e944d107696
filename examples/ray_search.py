"""Spread a search over a Ray cluster: workers try random play from the best games so far, and the best are kept.

usage: pip install ".[ray]" && python examples/ray_search.py OUT.txt [--seed N] [--level N] [--address ADDRESS]

Every node needs the package. Games travel between them as pickles, which hold the input and not the world.
"""

import argparse
import os
import random
import site
import sys
import tempfile
from pathlib import Path

import whipcrack
from whipcrack import Button, Game

MOVES = [*whipcrack.MOVEMENT_ACTIONS, Button.ATTACK]
FRAMES_PER_MOVE = 8
MOVES_PER_TRY = 12

Cell = tuple[int, int]


def cell_of(game: Game) -> Cell:
    x, y = game.status.position or (0, 0)
    return int(x // 16), int(y // 16)


def explore(start: Game, tries: int, seed: int) -> Game:
    """Returns a game that has reached the exit or, failing that, the one that stands nearest to it.

    It keeps a copy of the game for each tile that he has stood on, and goes on from those that were tried the least.
    """
    dice = random.Random(seed)
    door = next(entity for entity in start.entities() if entity.kind == "Exit")
    reached = {cell_of(start): start}
    visits = {cell_of(start): 0}
    game = start.copy()
    for _ in range(tries):
        cell = min(visits, key=lambda cell: visits[cell] - cell[1] / 2)
        visits[cell] += 1
        game.restore(reached[cell])
        for _ in range(MOVES_PER_TRY):
            at_door = cell_of(game) == (door.x // 16, door.y // 16)
            game.step(Button.UP if at_door else dice.choice(MOVES), FRAMES_PER_MOVE)
            status = game.status
            if status.exiting:
                return game
            if status.life < start.status.life:
                break
            if cell_of(game) not in reached and game.observe()["player"][whipcrack.PlayerField.ON_GROUND]:
                reached[cell_of(game)], visits[cell_of(game)] = game.copy(), 0
    return min(reached.values(), key=distance_left)


def distance_left(game: Game) -> float:
    """Rows count for more than columns, as the way to the exit winds from side to side."""
    if game.status.exiting:
        return -1
    door = next(entity for entity in game.entities() if entity.kind == "Exit")
    column, row = cell_of(game)
    return abs(door.x / 16 - column) + 8 * abs(door.y / 16 - row)


def search(start: Game, workers: int, rounds: int, tries: int) -> Game | None:
    import ray

    remote_explore = ray.remote(explore)
    best = start
    for round_number in range(rounds):
        # The best game may be stuck in a pit, so some workers begin again.
        starts = [start if (worker + round_number) % 4 == 3 else best for worker in range(workers)]
        tasks = [remote_explore.remote(game, tries, round_number * workers + at) for at, game in enumerate(starts)]
        best = min([best, *ray.get(tasks)], key=distance_left)
        print(f"round {round_number + 1}: at {cell_of(best)} after {best.frames} frames", file=sys.stderr)
        if best.status.exiting:
            return best
    return None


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
    parser = argparse.ArgumentParser(description="Search for a way through a level, on a Ray cluster.")
    parser.add_argument("out", type=Path, help="the replay to write")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", type=int, default=1, choices=range(1, 16), metavar="1..15")
    parser.add_argument("--address", default="local", help="of a cluster; by default it starts one on this machine")
    parser.add_argument("--workers", type=int, help="by default, one for each of the cluster's cores")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--tries", type=int, default=1000, help="for each worker in each round")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        cores = join_cluster(arguments.address, Path(scratch))
        start = Game(arguments.seed, arguments.level)
        found = search(start, arguments.workers or cores, arguments.rounds, arguments.tries)
    if found is None:
        print("found no way to the exit", file=sys.stderr)
        return 1
    found.save_replay(arguments.out)
    print(f"{arguments.out}: reaches the exit in {found.frames} frames")
    return 0


if __name__ == "__main__":
    sys.exit(main())
