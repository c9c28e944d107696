#!/usr/bin/env python3
"""Measure the environments beside Procgen and the Arcade Learning Environment, and print a table.

usage: envs.py [SECONDS]      of CPU time for each environment; 10 by default

It needs Python 3.10, for Procgen's wheels:  pip install WHEEL -r benchmarks/requirements.txt

Unless its row says otherwise, each gets 64 environments on one thread, random actions and one frame a step, with its
resets included. Procgen and the rows for levels 1 to 15 first take 1,000 steps that are not timed. All take turns, so
that whatever else the machine does falls on all alike. The time is the whole process's CPU time.
"""

import importlib
import importlib.metadata
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import whipcrack

ENVS = 64
# Turns must be short beside the seconds over which a shared machine's pace changes.
TURNS = 60
# An episode's first steps cost more than its later ones, and a large batch would otherwise be timed on those alone.
STEPS_BEFORE = 1000
BASELINE = "Procgen `coinrun`, 64x64"

# Takes a step in every environment, and says how many steps that was, and how many episodes ended.
Stepper = Callable[[], tuple[int, int]]

dice = np.random.default_rng(0)


def vector_stepper(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> Stepper:
    envs.reset(seed=0)
    assert isinstance(envs.single_action_space, gymnasium.spaces.Discrete)
    actions = int(envs.single_action_space.n)

    def step() -> tuple[int, int]:
        _, _, terminated, truncated, _ = envs.step(dice.integers(actions, size=envs.num_envs))
        return envs.num_envs, int(np.count_nonzero(terminated | truncated))

    return step


def ours(area: str, envs: int = ENVS, **options: Any) -> Stepper:
    # In this mode a reset is not counted as a step, as in Procgen.
    return vector_stepper(
        gymnasium.make_vec(f"Whipcrack/{area}-v0", envs, num_threads=1, autoreset_mode="SameStep", **options)
    )


def under_way(step: Stepper) -> Stepper:
    for _ in range(STEPS_BEFORE):
        step()
    return step


def procgen() -> Stepper:
    envs = importlib.import_module("procgen").ProcgenGym3Env(num=ENVS, env_name="coinrun", num_threads=0, rand_seed=0)

    def step() -> tuple[int, int]:
        envs.act(dice.integers(envs.ac_space.eltype.n, size=ENVS, dtype=np.int32))
        return ENVS, int(np.count_nonzero(envs.observe()[2]))

    return step


def atari() -> Stepper:
    importlib.import_module("ale_py")
    options: dict[str, Any] = {
        "frameskip": 1,
        "stack_num": 1,
        "maxpool": False,
        "img_width": 64,
        "img_height": 64,
        "grayscale": False,
    }
    return vector_stepper(gymnasium.make_vec("ALE/MontezumaRevenge-v5", ENVS, num_threads=1, **options))


def measure(steppers: dict[str, Stepper], seconds: float) -> dict[str, tuple[float, float]]:
    """Steps a second, and steps for each reset."""
    totals = {name: np.zeros(3) for name in steppers}
    for turn in range(TURNS + 1):
        for name, step in steppers.items():
            began, steps, episodes = time.process_time(), 0, 0
            while (spent := time.process_time() - began) < seconds / TURNS:
                taken, ended = step()
                steps, episodes = steps + taken, episodes + ended
            if turn > 0:  # The first is a warm-up.
                totals[name] += steps, spent, episodes
    return {name: (steps / spent, steps / max(episodes, 1)) for name, (steps, spent, episodes) in totals.items()}


def print_costs_of_branching() -> None:
    game, spare = whipcrack.Game(), whipcrack.Game()
    kept: list[whipcrack.Game] = []
    env = whipcrack.WhipcrackEnv(levels=(1, 2, 3, 4))
    calls: dict[str, Callable[[], object]] = {
        "`game.restore(other)`": lambda: spare.restore(game),
        "`game.copy()`, soon dropped": game.copy,
        "`game.copy()`, kept": lambda: kept.append(game.copy()),
        "`env.reset()`": env.reset,
        "`env.reset()` into a state": lambda: env.reset(options={"state": game}),
    }
    print("| Call | Microseconds |\n|---|---|")
    for name, call in calls.items():
        print(f"| {name} | {timeit.timeit(call, number=1000, timer=time.process_time) * 1000:.1f} |")


def main(arguments: list[str]) -> None:
    print_costs_of_branching()
    steppers = {BASELINE: under_way(procgen()), "ALE `MontezumaRevenge`, 64x64": atari()}
    steppers["Levels 1 to 15, symbolic"] = under_way(ours("Mines", levels=range(1, 16)))
    steppers["Levels 1 to 15, 64x64"] = under_way(ours("Mines", levels=range(1, 16), obs_type="pixels", size=64))
    for envs in (8, 1024):
        steppers[f"Levels 1 to 15, symbolic, a batch of {envs:,}"] = under_way(ours("Mines", envs, levels=range(1, 16)))
    for area in ("Mines", "Jungle", "Ice", "Temple"):
        steppers[f"`{area}-v0`, symbolic"] = ours(area)
        steppers[f"`{area}-v0`, 64x64"] = ours(area, obs_type="pixels", size=64)
    steppers["`Mines-v0`, 320x240"] = ours("Mines", obs_type="pixels", size=(320, 240))
    results = measure(steppers, float(arguments[0]) if arguments else 10)

    print("\n| Environment | Steps a second | Times `coinrun` | Steps for each reset |\n|---|---|---|---|")
    for name, (speed, length) in results.items():
        print(f"| {name} | {round(speed, -2):,.0f} | {speed / results[BASELINE][0]:.1f} | {length:,.0f} |")
    peers = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in ("procgen", "ale-py", "gymnasium"))
    print(f"\nwhipcrack {whipcrack.__version__}, {peers}, Python {sys.version.split()[0]}")


if __name__ == "__main__":
    main(sys.argv[1:])
