"""The adapter, against PufferLib's own vectorisers."""

import contextlib
import tempfile

import gymnasium
import numpy as np
import pytest

# Importing it leaves a link in the current folder.
with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    vector = pytest.importorskip("pufferlib.vector", reason="it needs PufferLib: run .ci/run learners")

from whipcrack.puffer import WhipcrackPufferEnv

ID = "Whipcrack/Mines-v0"


@pytest.mark.parametrize("options", [{}, {"obs_type": "pixels"}, {"actions": "buttons"}])
def test_it_gives_what_the_batch_does(options):
    options = {"num_envs": 3, "max_frames": 40, "frame_skip": 4, **options}
    ours = vector.make(WhipcrackPufferEnv, env_kwargs=options)
    batch = gymnasium.make_vec(ID, autoreset_mode="SameStep", **options)
    batch.action_space.seed(0)
    ours.async_reset(5)
    expected, rewards, ends, returns, logged = batch.reset(seed=5)[0], np.zeros(3), [[False] * 3] * 2, 0, 0
    for _ in range(20):
        observations, given, *flags, infos, _, _ = ours.recv()
        assert ours.observation_space.contains(observations)
        if "obs_type" in options:
            assert np.array_equal(observations, expected)
        else:
            assert np.array_equal(observations[:, -41:], expected["player"])
            assert np.array_equal(observations[:, :336].reshape(3, 16, 21), expected["tiles"])
        assert np.allclose(given, rewards)
        assert np.array_equal(flags, [np.any(ends, axis=0), ends[1]])
        assert len(infos) == np.any(ends, axis=0).sum()
        actions = batch.action_space.sample()
        ours.send(actions.astype(np.int32))
        expected, rewards, *ends, _ = batch.step(actions)
        returns += rewards.sum()
        logged += sum(info["episode_return"] for info in ours.infos)
    assert logged == pytest.approx(returns)


def test_no_two_batches_share_their_caves_in_a_run_or_between_runs():
    caves = []
    for seed in (0, 1):
        envs = vector.make(
            WhipcrackPufferEnv,
            env_kwargs={"num_envs": 2},
            backend="Multiprocessing",
            num_envs=6,
            num_workers=2,
            overwork=True,
        )
        try:
            caves += [row.tobytes() for row in envs.reset(seed=seed)[0]]
        finally:
            envs.close()
    assert len(set(caves)) == 24


def test_worker_processes_fill_shared_buffers_with_other_caves_each():
    options = {"num_envs": 4, "max_frames": 8}
    envs = vector.make(
        WhipcrackPufferEnv, env_kwargs=options, backend="Multiprocessing", num_envs=2, num_workers=2, overwork=True
    )
    try:
        first = envs.reset(seed=1)[0].copy()
        assert len(np.unique(first, axis=0)) == 8
        for _ in range(8):
            observations, _, terminals, truncations, _ = envs.step(np.zeros(8, np.int32))
        assert (terminals | truncations).all()
        assert not np.array_equal(observations, first)
    finally:
        envs.close()
