"""What 0.1.0 stored, whose built-in pack had another hash. The digests are those that it gave."""

import pickle
from pathlib import Path

import gymnasium
import pytest

from whipcrack import BadInputError, Game, Pack

STORED = Path(__file__).parents[1] / "released/0.1.0"
GAME = "99 rLevel2 1c09ca9d 352 0 4 4 4 750 561 c1992865"


@pytest.fixture
def stored():
    return pickle.loads((STORED / "game-and-state.pickle").read_bytes())


def test_its_game_loads_and_starts_an_episode(stored):
    game, _ = stored
    assert game.digest() == GAME
    assert game.pack.hash != Pack().hash
    env = gymnasium.make("Whipcrack/Ice-v0")
    env.reset(options={"state": game})
    assert pickle.loads(pickle.dumps(env.unwrapped.copy_game())).digest() == GAME
    batch = gymnasium.make_vec("Whipcrack/Ice-v0", num_envs=2)
    batch.reset(options={"state": game})
    assert batch.unwrapped.copy_game(1).digest() == GAME


def test_its_state_goes_on_in_a_new_environment(stored):
    env = gymnasium.make("Whipcrack/Ice-v0")
    env.reset(seed=0)
    env.unwrapped.restore_state(stored[1])
    env.step(1)
    assert env.unwrapped.copy_game().digest() == "40 rLevel2 7b802d4d 352 0 4 4 4 0 544 eb52e1ae"


def test_its_recording_starts_an_episode():
    game = Game.from_replay(next(STORED.glob("data/recordings/*.txt")), 60)
    env = gymnasium.make("Whipcrack/Mines-v0")
    env.reset(options={"state": game})
    assert env.unwrapped.copy_game().digest() == game.digest()


def test_its_game_is_still_refused_by_another_pack(stored, tmp_path):
    (tmp_path / "pack.json").write_text('{"format": 1, "name": "mod", "credit": ""}')
    env = gymnasium.make("Whipcrack/Ice-v0", pack=tmp_path)
    with pytest.raises(BadInputError, match="it has the pack builtin"):
        env.reset(options={"state": stored[0]})
