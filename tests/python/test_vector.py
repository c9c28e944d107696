import copy
import multiprocessing
import pickle
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from helpers import assert_same
from whipcrack import Game, WhipcrackVectorEnv

OPTIONS = {"frame_skip": 6, "max_frames": 500, "start_with": {"life": 1}}


def native(count=5, **options):
    return gymnasium.make_vec("Whipcrack/Jungle-v0", count, **OPTIONS, **options)


def play(envs, steps, seed=0):
    envs.action_space.seed(seed)
    results = []
    for _ in range(steps):
        results.append(envs.step(envs.action_space.sample()))
        ended = results[-1][2] | results[-1][3]
        if ended.any() and envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            results.append(envs.reset(options={"reset_mask": ended}))
    return results


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("options", [{}, {"obs_type": "pixels", "actions": "buttons", "max_episode_steps": 30}])
def test_it_matches_sync_vector_env(mode, options):
    ours = native(autoreset_mode=mode, num_threads=2, **options)
    theirs = native(vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, WhipcrackVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    seeds = list(range(7, 7 + ours.num_envs))
    assert_same(ours.reset(seed=seeds), theirs.reset(seed=seeds))
    results = play(ours, 200)
    assert_same(results, play(theirs, 200))
    steps = [result for result in results if len(result) == 5]
    assert any(step[2].any() for step in steps)
    assert any(step[3].any() for step in steps)
    for how in [{"seed": [4, None, 2, None, 0]}, {"options": {"level": 9}}, {"options": {"state": Game(5)}}]:
        assert_same(ours.reset(**how), theirs.reset(**how))


@pytest.mark.parametrize("obs_type", ["symbolic", "pixels"])
def test_threads_change_nothing(obs_type):
    runs = []
    for threads in (1, 3, 13):
        envs = native(13, num_threads=threads, obs_type=obs_type, autoreset_mode="SameStep")
        runs.append([envs.reset(seed=1), play(envs, 60)])
        envs.close()
    assert_same(runs[0], runs[1])
    assert_same(runs[0], runs[2])


@pytest.mark.parametrize("obs_type", ["symbolic", "pixels"])
def test_a_large_batch_plays_as_a_small_one(obs_type):
    rewards, sights = [], []
    for count in (4, 260):
        envs = native(count, obs_type=obs_type)
        envs.reset(seed=list(range(count)))
        steps = [envs.step(np.full(count, action % 15)) for action in range(20)]
        rewards.append([step[1][:4] for step in steps])
        sights.append([(step[0] if obs_type == "pixels" else step[0]["entities"])[:4] for step in steps])
    assert_same(*rewards)
    assert_same(*sights)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_duplicate_has_the_same_future(duplicate):
    envs = native(num_threads=2, max_episode_steps=40)
    envs.reset(seed=0)
    play(envs, 40)
    assert_same(play(duplicate(envs), 80, seed=1), play(envs, 80, seed=1))


def test_each_environment_may_have_its_own_start():
    envs = native(3, render_mode="rgb_array")
    _, info = envs.reset(options={"seed": np.array([10, 20, 30]), "level": [1, 9, 16]})
    assert (info["seed"].tolist(), info["level"].tolist()) == ([10, 20, 30], [1, 9, 16])
    assert_same(envs.render()[1], envs.copy_game(1).render())
    assert envs.copy_game(2).status.room == "rOlmec"


@pytest.mark.parametrize("reuse", [False, True])
def test_arrays_are_fresh_unless_reuse_is_asked_for(reuse):
    envs = native(obs_type="pixels", reuse_arrays=reuse)
    envs.reset(seed=0)
    first, second = play(envs, 2)
    assert np.shares_memory(first[0], second[0]) == reuse
    for a, b in zip([*first[1:4], *first[4].values()], [*second[1:4], *second[4].values()], strict=True):
        assert not np.shares_memory(a, b)


def test_python_runs_during_a_step_and_is_kept_out_of_the_batch():
    envs = WhipcrackVectorEnv(8, frame_skip=1000, num_threads=1)
    envs.reset(seed=0)
    refusals = []

    def keep_stepping():
        for _ in range(200):
            if not refusals:
                envs.step(np.zeros(8, int))

    stepper = threading.Thread(target=keep_stepping)
    stepper.start()
    while stepper.is_alive() and not refusals:
        try:
            envs.copy_game(0)
        except RuntimeError as error:
            refusals.append(str(error))
    stepper.join()
    assert refusals == ["another thread is using this vector environment"]


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="this system cannot fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_it_works_in_a_forked_process():
    envs = native(num_threads=3)
    envs.reset(seed=0)
    expected = play(copy.deepcopy(envs), 10)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: (assert_same(play(envs, 10), expected), envs.close()), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize("options", [{}, {"obs_type": "pixels"}, {"obs_type": "pixels", "size": (100, 75)}])
def test_what_is_kept_from_step_to_step_shows_as_if_seen_afresh(options):
    envs = WhipcrackVectorEnv(8, num_threads=2, levels=range(1, 17), start_with={"life": 20, "bombs": 20}, **options)
    envs.reset(seed=3)
    dice = np.random.default_rng(3)
    states = [envs.clone_state(0)]
    for step in range(1500):
        if step % 5 == 0:
            actions = dice.integers(envs.single_action_space.n, size=envs.num_envs)
        if step % 40 == 0:
            states.append(envs.clone_state(step % 3))
            envs.restore_state(step % 3, states[dice.integers(len(states))])
        observations = envs.step(actions)[0]
        for index in range(envs.num_envs):
            game = envs.copy_game(index)
            if options:
                assert_same(observations[index], game.render(options.get("size", 64)))
            else:
                assert_same({name: part[index] for name, part in observations.items()}, game.observe())
