import subprocess
import sys
from pathlib import Path

from whipcrack import Game

EXAMPLE = Path(__file__).parents[2] / "examples/ray_search.py"


def test_the_search_runs_on_a_local_cluster(tmp_path):
    command = [
        sys.executable,
        EXAMPLE,
        tmp_path / "way.txt",
        "--seed",
        "3",
        "--workers",
        "2",
        "--tries",
        "1000",
        "--rounds",
        "2",
    ]
    done = subprocess.run(command, capture_output=True, timeout=240)
    assert done.returncode == 0, done.stderr.decode()
    game = Game.from_replay(tmp_path / "way.txt")
    assert (game.seed, game.status.exiting, game.status.dead) == (3, True, False)
    assert game.frames < 400
