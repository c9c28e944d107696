"""Runs an agent by the benchmark's protocol, or works out the score of a folder of its replays."""

import argparse
import io
import json
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import gymnasium
from tqdm import tqdm

from whipcrack import _checks, _native, agents, benchmark
from whipcrack._checks import FilePath
from whipcrack.benchmark import Tier
from whipcrack.env import WhipcrackEnv

_FREE_OPTIONS = ("obs_type", "size", "actions", "frame_skip", "rewards", "reuse_arrays")
_EXAMPLES = """examples:
  python -m whipcrack.evaluate scripted --tier easy --out results
  python -m whipcrack.evaluate my_module:my_agent --tier hard --out results
  python -m whipcrack.evaluate --rescore results --tier hard"""


def evaluate(agent: agents.Agent, tier: str, out: FilePath, runs: int = 3) -> dict[str, Any]:
    """Plays each test level once in each run. `out`, a new or empty folder, gets the results, a plot and replays."""
    chosen, folder = benchmark.tier_named(tier), Path(out)
    runs = _checks.whole("runs", runs, 1, 1000)
    options = getattr(agent, "options", {})
    if fixed := sorted(set(options) - set(_FREE_OPTIONS)):
        raise ValueError(f"the protocol fixes {', '.join(fixed)}. An agent may choose {', '.join(_FREE_OPTIONS)}")
    _checks.unused_folder("out", folder)
    with tqdm(total=runs * len(chosen.test_seeds), desc="Playing", unit="level") as bar:
        for run in range(runs):
            env = gymnasium.make(chosen.id, **options)
            policy = _ask(agent, env, run)
            for seed in chosen.test_seeds:
                _play(env, policy, seed)
                (folder / f"run-{run}").mkdir(parents=True, exist_ok=True)
                cast(WhipcrackEnv, env.unwrapped).copy_game().save_replay(folder / f"run-{run}/{seed}.txt")
                bar.update()
    results = rescore(tier, folder)
    _native.write_file(_checks.file_path("out", folder / "results.json"), json.dumps(results, indent=1).encode())
    _native.write_file(_checks.file_path("out", folder / "achievements.png"), _plot(results))
    return results


def rescore(tier: str, folder: FilePath) -> dict[str, Any]:
    """The results, from the replays alone. It writes nothing."""
    chosen = benchmark.tier_named(tier)
    folders = sorted((it for it in Path(folder).glob("run-*") if it.is_dir()), key=lambda it: (len(it.name), it.name))
    if not folders:
        raise _native.BadInputError(f"{folder}: it has no folder of replays, such as run-0")
    runs = [_figures_in(chosen, each) for each in folders]
    means = {name: benchmark.mean_and_interval([run[name] for run in runs]) for name in ("score", "finished", "pace")}
    return {"benchmark": benchmark.VERSION, "tier": tier, "pack": benchmark.PACK, **means, "runs": runs}


def _ask(agents_code: Callable[..., Any], *arguments: Any) -> Any:
    """The command gives bad input one line, but a fault in the agent needs its traceback."""
    try:
        return agents_code(*arguments)
    except (ValueError, OSError) as error:
        raise RuntimeError(f"the agent failed: {error}") from error


def _play(env: gymnasium.Env[Any, Any], policy: agents.Policy, seed: int) -> None:
    observation, info = env.reset(options={"seed": seed})
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(_ask(policy, observation, info))


def _figures_in(tier: Tier, folder: Path) -> dict[str, Any]:
    return benchmark.figures_of(tier, [benchmark.judge(tier, seed, folder / f"{seed}.txt") for seed in tier.test_seeds])


def _plot(results: dict[str, Any]) -> bytes:
    from matplotlib.figure import Figure  # It is slow to import.

    names = list(results["runs"][0]["achievements"])
    rates = [list(run["achievements"].values()) for run in results["runs"]]
    figure = Figure(figsize=(7, 11), layout="constrained")
    axes = figure.subplots()
    axes.barh(names, [sum(each) / len(rates) for each in zip(*rates, strict=True)], color="goldenrod")
    for run in rates:
        axes.plot(run, names, "|", color="black")
    axes.set_xscale("symlog", linthresh=1)
    axes.set_xticks([0, 1, 10, 100], ["0", "1", "10", "100"])
    axes.set(xlim=(0, 100), ylim=(len(names), -1), xlabel="Episodes that earn it, in percent. Each tick is a run")
    axes.set_title(f"Whipcrack, {results['tier']} tier: score {results['score']['mean']:.2f}")
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def _agent_named(name: str) -> agents.Agent:
    if name in agents.BASELINES:
        return agents.BASELINES[name]
    if ":" not in name:
        raise ValueError(f"an agent is {', '.join(agents.BASELINES)} or MODULE:NAME, not {name!r}")
    try:
        return cast(agents.Agent, pkgutil.resolve_name(name))
    except (ImportError, AttributeError) as error:
        raise ValueError(f"cannot load the agent {name!r}: {error}") from None


def _main() -> int:
    parser = argparse.ArgumentParser(
        "python -m whipcrack.evaluate",
        description=__doc__,
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("agent", nargs="?", help="random, scripted, search, or MODULE:NAME")
    source.add_argument("--rescore", metavar="FOLDER", help="score the replays that an evaluation left there")
    parser.add_argument("--tier", choices=benchmark.TIERS, default="easy")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--out", default="results", help="a new or empty folder (default: results)")
    arguments = parser.parse_args()
    try:
        if arguments.rescore:
            results = rescore(arguments.tier, arguments.rescore)
        else:
            results = evaluate(_agent_named(arguments.agent), arguments.tier, arguments.out, arguments.runs)
    except (ValueError, OSError) as error:
        print(f"whipcrack: {error}", file=sys.stderr)
        return 2
    print(json.dumps({name: value for name, value in results.items() if name != "runs"}))
    return 0


if __name__ == "__main__":
    sys.exit(_main())
