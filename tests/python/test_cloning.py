"""The example of behaviour cloning."""

from pathlib import Path

import gymnasium
import pytest

pytest.importorskip("stable_baselines3", reason="it needs PyTorch and Stable-Baselines3: run .ci/run learners")


def test_a_clone_runs_as_its_teacher_does(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    import cloning

    from whipcrack import Button

    env = gymnasium.make("Whipcrack/BenchmarkEasy-v0", **cloning.Agent.options)
    policy = cloning.Agent(cpu_seconds=15)(env, 0)
    observation, info = env.reset(seed=0)
    for _ in range(10):
        observation, _, _, _, info = env.step(policy(observation, info))
    assert sum(Button.RUN in held for held in env.unwrapped.copy_game().buttons()) >= 32
