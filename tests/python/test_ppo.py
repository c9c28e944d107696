"""The adapter, against Stable-Baselines3's own DummyVecEnv."""

import importlib.util
from pathlib import Path

import gymnasium
import numpy as np
import pytest

baselines = pytest.importorskip("stable_baselines3", reason='it needs Stable-Baselines3: pip install ".[ppo]"')
vec_env = baselines.common.vec_env

spec = importlib.util.spec_from_file_location("ppo", Path(__file__).parents[2] / "examples/ppo.py")
ppo = importlib.util.module_from_spec(spec)
spec.loader.exec_module(ppo)

COUNT = 4


def pair(**options):
    ours = ppo.ForBaselines(num_envs=COUNT, **options)
    settings = {name: value for name, value in {**ppo.OPTIONS, **options}.items() if name != "num_threads"}

    def one():
        return gymnasium.wrappers.TransformObservation(
            gymnasium.make("Whipcrack/Mines-v0", **settings),
            lambda symbols: ppo.features({name: part[None] for name, part in symbols.items()})[0],
            ours.observation_space,
        )

    return ours, vec_env.DummyVecEnv([one] * COUNT)


def test_steps_deaths_and_time_limits_are_as_dummy_vec_envs():
    ours, theirs = pair(max_frames=240, start_with={"life": 1})
    assert ours.seed(5) == theirs.seed(5 * COUNT)
    np.testing.assert_array_equal(ours.reset(), theirs.reset())
    timed_out = set()
    for actions in np.random.default_rng(0).integers(len(ppo.ACTIONS), size=(400, COUNT)):
        got, wanted = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got, wanted)
        assert [part.dtype for part in got[:3]] == [part.dtype for part in wanted[:3]]
        assert ours.reset_infos == theirs.reset_infos
        timed_out |= {info["TimeLimit.truncated"] for info in got[3] if "terminal_observation" in info}
    assert timed_out == {False, True}


def test_an_observation_outlasts_the_next_step_and_grey_pixels_are_a_picture():
    envs = ppo.WhipcrackVecEnv(
        "Whipcrack/Mines-v0", 2, lambda seen: seen[..., :1], obs_type="pixels", reuse_arrays=True
    )
    assert envs.observation_space == gymnasium.spaces.Box(0, 255, (64, 64, 1), np.uint8)
    first = envs.reset()
    assert not np.shares_memory(first, envs.step(np.zeros(2, int))[0])


def test_seeds_and_options_hold_for_one_reset():
    ours, theirs = pair()
    theirs.seed(ours.seed(9)[0])
    for envs in (ours, theirs):
        envs.set_options([{"seed": 3, "level": 2}, {}, {"level": 4}, {"seed": 8}])
    first = ours.reset()
    np.testing.assert_array_equal(first, theirs.reset())
    assert ours.reset_infos == theirs.reset_infos
    games = ours.env_method("copy_game")
    assert (games[0].seed, games[0].status.level, games[2].status.level, games[3].seed) == (3, 2, 4, 8)
    second = ours.reset()
    np.testing.assert_array_equal(second, theirs.reset())
    assert not np.array_equal(first, second)


def test_attributes_belong_to_each_environment():
    ours, theirs = pair(render_mode="rgb_array")
    for name in ("observation_space", "action_space", "render_mode"):
        assert ours.get_attr(name, [0, 2]) == theirs.get_attr(name, [0, 2])
    ours.set_attr("note", 1)
    ours.set_attr("note", 2, indices=1)
    assert ours.get_attr("note") == [1, 2, 1, 1]
    assert not ours.has_attr("action_masks")
    theirs.seed(ours.seed(1)[0])
    for envs in (ours, theirs):
        envs.reset()
    np.testing.assert_array_equal(ours.render(), theirs.render())


@pytest.mark.parametrize("obs_type", ["symbolic", "pixels"])
def test_the_benchmarks_own_observations_and_infos_pass_through(obs_type):
    from whipcrack.sb3 import WhipcrackVecEnv

    options = {"id": "Whipcrack/BenchmarkHard-v0", "obs_type": obs_type, "max_frames": 200, "start_with": {"life": 1}}
    ours = WhipcrackVecEnv(num_envs=COUNT, **options)
    theirs = vec_env.DummyVecEnv([lambda: gymnasium.make(**options)] * COUNT)
    theirs.seed(ours.seed(2)[0])
    np.testing.assert_equal(ours.reset(), theirs.reset())
    for actions in np.random.default_rng(0).integers(ours.action_space.n, size=(120, COUNT)):
        np.testing.assert_equal(ours.step(actions), theirs.step(actions))


def test_ppo_learns_alike_from_one_seed_through_the_usual_wrappers():
    def weights(seed):
        envs = vec_env.VecNormalize(vec_env.VecMonitor(ppo.ForBaselines(num_envs=COUNT, max_frames=40)))
        model = baselines.PPO("MlpPolicy", envs, n_steps=16, batch_size=32, n_epochs=1, seed=seed, device="cpu")
        model.learn(128)
        assert len(model.ep_info_buffer) >= COUNT
        return model.policy.parameters_to_vector()

    np.testing.assert_array_equal(weights(3), weights(3))
