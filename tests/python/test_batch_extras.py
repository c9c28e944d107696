"""Stacked frames, sticky actions, states of single environments, and the pool."""

import gymnasium
import numpy as np
import pytest

from helpers import assert_same
from whipcrack import Button, Pool
from whipcrack.wrappers import FrameStack, StickyActions

ID = "Whipcrack/Mines-v0"


@pytest.mark.parametrize("obs_type", ["symbolic", "pixels"])
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_stacked_frames_are_those_of_gymnasiums_own_wrapper(obs_type, mode):
    options = {"obs_type": obs_type, "max_frames": 7}
    ours = FrameStack(gymnasium.make_vec(ID, 3, autoreset_mode=mode, reuse_arrays=True, **options), 4)
    stacked = [lambda: gymnasium.wrappers.FrameStackObservation(gymnasium.make(ID, **options), 4)] * 3
    theirs = gymnasium.vector.SyncVectorEnv(stacked, autoreset_mode=mode)
    assert ours.observation_space == theirs.observation_space
    assert_same(ours.reset(seed=[1, 2, 3]), theirs.reset(seed=[1, 2, 3]))
    for actions in np.random.default_rng(0).integers(25, size=(30, 3)):
        assert_same(ours.step(actions), theirs.step(actions))


def test_actions_stick_as_often_as_asked_and_alike_for_one_seed():
    def held(seed):
        envs = StickyActions(gymnasium.make_vec(ID, 40, actions=[Button.NONE, Button.PAY]), 0.25)
        envs.reset(seed=seed)
        for step in range(50):
            envs.step(np.full(40, step % 2))
        return np.array([envs.unwrapped.copy_game(index).buttons() for index in range(40)])

    buttons = held(0)
    assert not buttons[:, 0].any()
    # A step is wrong if it sticks after one that was right: p / (1 + p) of the time.
    assert ((buttons != 0) != np.arange(50) % 2).mean() == pytest.approx(0.2, abs=0.03)
    assert np.array_equal(buttons, held(0))
    assert not np.array_equal(buttons, held(1))


def test_a_state_goes_from_one_environment_of_a_batch_to_another():
    envs = gymnasium.make_vec(ID, 3, frame_skip=4)
    envs.reset(seed=0)
    symbols = envs.step(np.array([2, 1, 5]))[0]
    observation, info = envs.restore_state(2, envs.clone_state(0))
    assert_same(observation, {name: part[0] for name, part in symbols.items()})
    envs.step(np.array([7, 7, 7]))
    digests = [envs.copy_game(index).digest() for index in range(3)]
    assert (digests[0] == digests[2] != digests[1], info["frames"]) == (True, 4)


def test_a_pool_plays_as_a_plain_batch_does_in_whatever_order_its_groups_come():
    actions = np.random.default_rng(0).integers(25, size=(20, 6))
    plain = gymnasium.make_vec(ID, 6, max_frames=8)
    wanted = [plain.reset(seed=3)[0]["player"]] + [plain.step(each)[0]["player"] for each in actions]
    pool = Pool(ID, 6, 2, max_frames=8)
    pool.async_reset(3)
    steps = np.zeros(6, int)
    for _ in range(3 * len(wanted)):
        symbols, *_, info = pool.recv()
        ids, step = info["env_id"], steps[info["env_id"][0]]
        assert np.array_equal(symbols["player"], wanted[step][ids])
        steps[ids] += 1
        if step < len(actions):
            pool.send(actions[step, ids], ids)
    with pytest.raises(gymnasium.error.ResetNeeded):
        pool.recv()
    with pytest.raises(ValueError, match="env_id must be one that recv gave"):
        pool.send([0, 0], [1, 2])
    pool.close()
