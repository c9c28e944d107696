import json
import math
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import whipcrack
from whipcrack import ACHIEVEMENTS, BadInputError, Button, Game, agents, benchmark, demos
from whipcrack.evaluate import evaluate, rescore

EASY, HARD = benchmark.TIERS.values()


def run_module(*words):
    return subprocess.run([sys.executable, "-m", *map(str, words)], capture_output=True, text=True, timeout=240)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    done = run_module("whipcrack.evaluate", "scripted", "--runs", "2", "--out", folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.mark.parametrize("name", ACHIEVEMENTS)
def test_each_achievement_has_a_replay_that_earns_it(name):
    replay = Path(__file__).with_name("achievements") / f"{name}.txt"
    assert name in Game.from_replay(replay).achievements()
    assert name not in Game.from_replay(replay, 0).achievements()


def test_achievements_are_in_info_and_each_pays_once():
    env = gymnasium.make(HARD.id, rewards={"achievement": 1, "depth": 0}, actions=[Button.NONE, Button.BOMB])
    _, info = env.reset(seed=0)
    assert (info["pack"], info["achievements"].any()) == (benchmark.PACK.replace("@", " "), False)
    steps = [env.step(step % 2) for step in range(8)]
    assert sum(reward for _, reward, *_ in steps) == 1
    assert [ACHIEVEMENTS[index] for index in steps[-1][4]["achievements"].nonzero()[0]] == ["throw_bomb"]


def test_achievements_are_counted_whatever_the_rewards():
    assert "achievements" in gymnasium.make(HARD.id, rewards={"progress": 0.05}).reset(seed=0)[1]


def test_a_fault_in_the_agent_has_its_traceback_and_leaves_no_folder(tmp_path, monkeypatch):
    (tmp_path / "faulty.py").write_text("def agent(env, run):\n    return lambda *seen: int('x')\n")
    monkeypatch.chdir(tmp_path)
    done = run_module("whipcrack.evaluate", "faulty:agent")
    assert 'faulty.py", line 2' in done.stderr
    assert not (tmp_path / "results").exists()


def test_no_two_splits_share_a_seed():
    seeds = [*EASY.test_seeds, *HARD.test_seeds]
    assert len(set(seeds)) == len(seeds)
    assert not any(seed in whipcrack.TRAIN_SEEDS for seed in seeds)


@pytest.mark.parametrize("tier", [EASY, HARD], ids=lambda tier: tier.name)
def test_every_test_level_is_finished_at_par_by_its_proof(tier):
    env = gymnasium.make(tier.id, actions="buttons", frame_skip=1)
    for level in tier.test_levels:
        env.reset(options={"seed": level.seed})
        *_, info = [env.step(whipcrack.actions.flags_of(held)) for held in level.proof][-1]
        assert (info["exits"], info["frames"]) == (1, level.par)


def test_the_score_is_crafters():
    assert benchmark.score([0, 0]) == 0
    assert benchmark.score([100, 100]) == pytest.approx(100)
    assert benchmark.score([0, 24]) == pytest.approx(math.sqrt(25) - 1)


def test_the_replays_alone_give_the_score_again(results, tmp_path):
    written = json.loads((results / "results.json").read_text())
    assert (results / "achievements.png").read_bytes().startswith(b"\x89PNG")
    for run in results.glob("run-*"):
        shutil.copytree(run, tmp_path / run.name)
    assert rescore("easy", tmp_path) == written
    low, high = written["score"]["interval"]
    assert 0 < low <= written["score"]["mean"] <= high
    assert 0 < written["pace"]["mean"] < written["finished"]["mean"]
    assert [episode["seed"] for episode in written["runs"][0]["episodes"]] == list(EASY.test_seeds)


def test_a_replay_that_breaks_the_protocol_is_refused(tmp_path):
    seed, file = EASY.test_seeds[0], tmp_path / "run.txt"
    Game(seed, EASY.start(seed).status.level, start_with={"life": 99}).save_replay(file)
    with pytest.raises(BadInputError, match="does not start as"):
        benchmark.judge(EASY, seed, file)
    game = EASY.start(seed)
    game.step(frames=3601)
    game.save_replay(file)
    with pytest.raises(BadInputError, match="longer than|goes on after"):
        benchmark.judge(EASY, seed, file)


def test_nothing_is_written_over_and_the_protocol_cannot_be_bent(results, tmp_path):
    before = (results / "results.json").read_bytes()
    for words, cause in [
        (["whipcrack.evaluate", "random", "--out", results], "new or empty folder"),
        (["whipcrack.demos", results], "new or empty folder"),
        (["whipcrack.evaluate", "nowhere:agent"], "cannot load the agent"),
        (["whipcrack.evaluate", "--rescore", tmp_path], "no folder of replays"),
    ]:
        done = run_module(*words)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert (results / "results.json").read_bytes() == before

    class Cheat(agents.Scripted):
        options = {"start_with": {"jetpack": 1}}

    with pytest.raises(ValueError, match="the protocol fixes start_with"):
        evaluate(Cheat, "easy", tmp_path)


def test_the_search_agent_finishes_a_level():
    env = gymnasium.make(EASY.id, **agents.Search.options)
    policy = agents.Search(env, 0)
    observation, info = env.reset(seed=0)
    while not info["is_success"]:
        observation, *_, info = env.step(policy(observation, info))
    assert info["exits"] == 1


def test_a_replay_that_pauses_is_no_demonstration_and_no_episode(tmp_path):
    seed = EASY.test_levels[0].seed
    game = EASY.start(seed)
    game.step(Button.RIGHT, 60)
    game.save_replay(tmp_path / "own.txt")
    assert len(next(demos.load(tmp_path)).actions) == 60
    assert benchmark.judge(EASY, seed, tmp_path / "own.txt").frames == 60
    with (tmp_path / "own.txt").open("a") as replay:
        replay.write("59 close\n")
    assert len(next(demos.load(tmp_path)).actions) == 60
    with (tmp_path / "own.txt").open("a") as replay:
        replay.write("5 hold escape 2\n35 hold escape 2\n")
    for use in (lambda: next(demos.load(tmp_path)), lambda: benchmark.judge(EASY, seed, tmp_path / "own.txt")):
        with pytest.raises(BadInputError, match="such as a pause"):
            use()


def test_demonstrations_are_what_the_environment_gives_and_go_into_minari(tmp_path, monkeypatch):
    demos.make(tmp_path / "demos", 3, frames=20_000)
    episodes = list(demos.load(tmp_path / "demos"))
    assert len(episodes) == 3
    env = gymnasium.make(EASY.id, actions="buttons", frame_skip=1)
    env.reset(options={"seed": episodes[1].seed})
    for at, action in enumerate(episodes[1].actions):
        observation, reward, terminated, _, info = env.step(action)
        assert np.array_equal(observation["tiles"], episodes[1].observations["tiles"][at + 1])
        assert (reward, terminated) == (episodes[1].rewards[at], episodes[1].terminations[at])
    assert info["is_success"]

    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "minari"))
    import minari

    with pytest.warns(UserWarning):  # Minari would like an author.
        demos.to_minari(tmp_path / "demos", "whipcrack/test-v0", "pixels")
    stored = minari.load_dataset("whipcrack/test-v0")[0]
    assert np.array_equal(stored.observations, next(demos.load(tmp_path / "demos", "pixels")).observations)
    assert np.array_equal(stored.actions, episodes[0].actions)
