"""Runs the benchmark's baselines, three runs each, prints their table and draws their curves.

usage: pip install ".[ppo]" && python benchmarks/baselines.py FOLDER

The folder keeps each run's replays, so the same command goes on from where it stopped.
"""

import json
import shutil
import sys
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from matplotlib.figure import Figure

from whipcrack import ACHIEVEMENTS, agents, benchmark
from whipcrack.evaluate import evaluate

sys.path.append(str(Path(__file__).resolve().parents[1] / "examples"))
import cloning
import ppo

TIER = benchmark.TIERS["easy"]
NAMES = ("random", "scripted", "ppo", "cloning", "search")
RUNS = range(3)
STEPS_FOR_A_POINT = 100_000


def curve_of(episodes: list[tuple[int, Any]]) -> list[float]:
    """The score of the training episodes that ended in each stretch."""
    stretches = np.array([step for step, _ in episodes]) // STEPS_FOR_A_POINT
    earned = np.array([flags for _, flags in episodes])[:, [ACHIEVEMENTS.index(name) for name in TIER.achievements]]
    return [benchmark.score(100 * earned[stretches == each].mean(axis=0)) for each in np.unique(stretches)]


def one_run(name: str, run: int, folder: Path) -> dict[str, Any]:
    kept = folder / f"{name}-{run}.json"
    if kept.exists():
        return dict(json.loads(kept.read_bytes()))
    notes: dict[str, Any] = {}
    baseline = cloning.Agent(one_run("ppo", run, folder)["cpu"]) if name == "cloning" else agents.BASELINES.get(name)

    def agent(env: gymnasium.Env[Any, Any], _: int) -> agents.Policy:
        if baseline:
            return baseline(env, run)
        start = time.process_time()
        model, episodes = ppo.train(TIER.id, run)
        notes.update(cpu=time.process_time() - start, curve=curve_of(episodes))
        return ppo.policy_of(model)

    vars(agent)["options"] = getattr(baseline, "options", {})
    shutil.rmtree(folder / f"{name}-{run}" / "run-0", ignore_errors=True)  # A run that was cut short.
    results = evaluate(agent, TIER.name, folder / f"{name}-{run}", runs=1)
    notes.update({figure: results[figure]["mean"] for figure in ("score", "finished", "pace")})
    kept.write_text(json.dumps(notes))
    return notes


def cell(runs: list[dict[str, Any]], figure: str, digits: int) -> str:
    found = benchmark.mean_and_interval([run[figure] for run in runs])
    return "{:.{n}f} ({:.{n}f} to {:.{n}f})".format(found["mean"], *found["interval"], n=digits)


def draw(results: dict[str, list[dict[str, Any]]], file: Path) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    for number, (name, runs) in enumerate(results.items()):
        for run in runs:
            curve, style = (run["curve"], "-") if "curve" in run else ([run["score"]] * 10, ":")
            steps = (np.arange(len(curve)) + 0.5) * STEPS_FOR_A_POINT / 1e6
            axes.plot(steps, curve, style, color=f"C{number}", label=name if run is runs[0] else None)
    axes.set(xlabel="Millions of steps of PPO's training", ylabel="Score", ylim=(0, None))
    axes.set_title("Each line is a run: PPO's training episodes, and the others' test levels", fontsize="medium")
    axes.legend(ncols=len(results), loc="lower center")
    figure.savefig(file)


def main(folder: Path) -> None:
    results = {name: [one_run(name, run, folder) for run in RUNS] for name in NAMES}
    print("| Agent | `score` | `finished` | `pace` |\n|---|---|---|---|")
    for name, runs in results.items():
        print(f"| {name} | {cell(runs, 'score', 2)} | {cell(runs, 'finished', 1)} | {cell(runs, 'pace', 1)} |")
    print("CPU seconds to train:", cell(results["ppo"], "cpu", 0))
    draw(results, folder / "baselines.png")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
