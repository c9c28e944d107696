"""Rolling a state's chance anew."""

import pickle

import gymnasium
import pytest

from whipcrack import BadInputError, Game, benchmark

ID = "Whipcrack/Mines-v0"


def future(game, **reroll):
    game = game.copy()
    game.step(frames=200, **reroll)
    return game


def test_the_seed_alone_decides_the_future_and_the_present_stays():
    game = Game(3, 2)
    futures = [future(game, reroll=seed).digest() for seed in (0, 1, 2, 0)]
    assert len({future(game).digest(), *futures}) == 4
    assert futures[0] == futures[3]
    plain, rerolled = game.copy(), game.copy()
    plain.step()
    rerolled.step(reroll=1)
    assert [it.kind for it in rerolled.entities(terrain=True)] == [it.kind for it in plain.entities(terrain=True)]


def test_a_rerolled_run_survives_as_a_replay_and_a_pickle(tmp_path):
    game = future(future(Game(3, 2)), reroll=7)
    game.save_replay(tmp_path / "run.txt")
    assert (tmp_path / "run.txt").read_text().startswith("# whipcrack-replay 2\n")
    assert Game.from_replay(tmp_path / "run.txt").digest() == game.digest()
    assert pickle.loads(pickle.dumps(game)).digest() == game.digest()


def test_environments_reroll_on_their_next_step_and_states_remember_that():
    env, envs = gymnasium.make(ID, frame_skip=200).unwrapped, gymnasium.make_vec(ID, 2, frame_skip=200)
    env.reset(options={"seed": 3, "level": 2})
    envs.reset(options={"seed": 3, "level": 2})
    env.reroll(7)
    envs.reroll(1, 7)
    env.restore_state(pickle.loads(pickle.dumps(env.clone_state())))
    env.step(0)
    envs.step([0, 0])
    assert env.copy_game().digest() == envs.copy_game(1).digest() == future(Game(3, 2), reroll=7).digest()
    assert envs.copy_game(0).digest() == future(Game(3, 2)).digest()


def test_the_benchmark_refuses_a_rerolled_episode(tmp_path):
    tier = benchmark.TIERS["easy"]
    game = tier.start(tier.test_seeds[0])
    game.step(reroll=1)
    game.save_replay(tmp_path / "run.txt")
    with pytest.raises(BadInputError, match="rolled anew"):
        benchmark.judge(tier, tier.test_seeds[0], tmp_path / "run.txt")


@pytest.mark.parametrize(("frames", "reroll"), [(0, 1), (1, 2**31), (1, "1")])
def test_a_bad_reroll_plays_nothing(frames, reroll):
    game = Game()
    with pytest.raises((TypeError, ValueError), match="frames|reroll"):
        game.step(frames=frames, reroll=reroll)
    assert game.frames == 0
