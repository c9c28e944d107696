import subprocess
import sys
from pathlib import Path

from whipcrack import Game

EXAMPLE = Path(__file__).parents[2] / "examples/ray_search.py"


def found_by(out, options):
    done = subprocess.run([sys.executable, EXAMPLE, out, *options.split()], capture_output=True, timeout=240)
    assert done.returncode == 0, done.stderr.decode()
    return Game.from_replay(out)


def test_the_search_runs_on_a_local_cluster(tmp_path):
    game = found_by(tmp_path / "way.txt", "--seed 3 --workers 2 --tries 1000 --rounds 2")
    assert (game.seed, game.status.exiting, game.status.dead) == (3, True, False)
    assert game.frames < 400


def test_it_wins_the_game(tmp_path):
    game = found_by(tmp_path / "win.txt", "--seed 1 --level 14 --game --workers 1 --tries 15000 --rounds 1")
    assert "win" in game.achievements()
