import pickle
import sys

import gymnasium
import numpy as np
import pytest

from helpers import wander
from whipcrack import BadInputError, Button, Game, Pack, WhipcrackEnv, WhipcrackVectorEnv

REFUSALS = (TypeError, ValueError)


@pytest.mark.parametrize("make", [WhipcrackEnv, WhipcrackVectorEnv])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"frameskip": 2}, "no option 'frameskip'.*frame_skip"),
        ({"frame_skip": 0}, "frame_skip must be from 1"),
        ({"frame_skip": 1.5}, "frame_skip must be a whole number"),
        ({"obs_type": "ram"}, "obs_type must be one of"),
        ({"obs_type": "pixels", "size": 63}, "width must be from 64 to 320"),
        ({"obs_type": "pixels", "size": (240, 320)}, "height must be from 64 to 240"),
        ({"size": 64}, "only for obs_type='pixels'"),
        ({"levels": [1, 17]}, "levels must be from 1 to 16"),
        ({"levels": ()}, "give level_file"),
        ({"level_file": "missing.lvl"}, "missing.lvl"),
        ({"level_file": "a\0b"}, "level_file must be a path"),
        ({"seeds": range(0)}, "seeds must not be empty"),
        ({"seeds": range(2**70)}, "seeds must be from"),
        ({"seeds": "dev"}, "seeds must be one of"),
        ({"actions": []}, "actions must not be empty"),
        ({"actions": [4096]}, "actions must be from 0 to 2047"),
        ({"actions": 3}, "actions must be a name"),
        ({"rewards": {"gold": 1}}, "no reward 'gold'"),
        ({"rewards": {"exit": float("nan")}}, "exit must be finite"),
        ({"start_with": {"wings": 1}}, "wings"),
        ({"start_with": {"life": float("inf")}}, "not a number between"),
        ({"start_with": {"holding": "Anvil"}}, "Anvil"),
        ({"max_frames": 0}, "max_frames must be from 1"),
        ({"pack": "no-such-pack"}, "no-such-pack"),
        ({"pack": None}, "pack must be a path"),
        ({"render_mode": "ansi"}, "render_mode must be one of"),
    ],
)
def test_options(make, options, cause):
    with pytest.raises(REFUSALS, match=cause):
        make(**options)


@pytest.mark.parametrize("options", [{"num_envs": 0}, {"num_threads": 0}, {"autoreset_mode": "never"}])
def test_vector_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        WhipcrackVectorEnv(**options)


@pytest.mark.parametrize("make", [WhipcrackEnv, WhipcrackVectorEnv])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": -1}, "seed must be from 0"),
        ({"seed": "7"}, "seed must be a whole number"),
        ({"options": {"seed": 2**31}}, r"options\['seed'\] must be from"),
        ({"options": {"level": 0}}, r"options\['level'\] must be from 1"),
        ({"options": {"stage": 1}}, "no reset option 'stage'"),
        ({"options": {"state": b"world"}}, "must be a Game"),
        ({"options": {"state": Game(), "seed": 1}}, "must come alone"),
        ({"options": 5}, "options must be a dict"),
    ],
)
def test_resets(make, arguments, cause):
    with pytest.raises(REFUSALS, match=cause):
        make().reset(**arguments)


def test_states_that_cannot_start_an_episode(tmp_path):
    dead = Game(start_with={"life": 0})
    dead.step(frames=5)
    with pytest.raises(BadInputError, match="the player is dead"):
        WhipcrackEnv().reset(options={"state": dead})
    for text, cause in [
        ("frames 3", "not in a level"),
        ("start level 1\n3 hold escape 2", "paused"),
        ("0 close", "quit"),
    ]:
        (tmp_path / "run.txt").write_text(text)
        with pytest.raises(BadInputError, match=cause):
            WhipcrackEnv().reset(options={"state": Game.from_replay(tmp_path / "run.txt", pack="builtin")})
    with pytest.raises(ValueError, match="other options"):
        WhipcrackEnv().restore_state(WhipcrackEnv(frame_skip=2).clone_state())


@pytest.mark.parametrize("action", [-1, 25, 2**70, 1.0, "1", None, [1], Button.LEFT])
def test_an_action_that_is_refused_plays_nothing(action):
    env = WhipcrackEnv()
    env.reset()
    with pytest.raises(REFUSALS, match="action must be"):
        env.step(action)
    assert env.copy_game().frames == 0


@pytest.mark.parametrize(
    ("kind", "actions", "cause"),
    [
        ("standard", np.array([0, 25]), r"actions\[1\] must be a whole number from 0 to 24, not 25"),
        ("standard", np.array([-1, 0]), r"actions\[0\]"),
        ("standard", np.array([0.0, 1.0]), "whole numbers, not float64"),
        ("standard", np.array([0, 1, 2]), r"shape \(2,\)"),
        ("standard", None, "whole numbers"),
        ("buttons", np.full((2, 11), 0.5), r"actions\[0, 0\]"),
        ("buttons", [0, 1], r"shape \(2, 11\)"),
    ],
)
def test_a_batch_of_actions_that_is_refused_plays_nothing(kind, actions, cause):
    envs = WhipcrackVectorEnv(2, actions=kind)
    envs.reset()
    with pytest.raises(REFUSALS, match=cause):
        envs.step(actions)
    assert envs.copy_game(0).frames == envs.copy_game(1).frames == 0


def test_stepping_needs_a_reset():
    envs = WhipcrackVectorEnv(2, autoreset_mode="Disabled", max_frames=1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    envs.step([0, 0])
    with pytest.raises(ValueError, match="reset_mask"):
        envs.reset(options={"reset_mask": np.ones(3, bool)})
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(gymnasium.error.ResetNeeded, match=r"\[1\]"):
        envs.step([0, 0])


@pytest.mark.parametrize("array", [np.zeros(3, np.float32), np.zeros(41, np.int32), np.zeros(41, ">f4")])
def test_a_reused_array_that_the_caller_has_changed(array):
    env = WhipcrackEnv(reuse_arrays=True)
    env.reset()[0]["player"] = array
    with pytest.raises(ValueError, match="wrong type or size"):
        env.step(0)


def test_files(tmp_path):
    (tmp_path / "bad.lvl").write_text("1" * 40 + "\n111\n")
    (tmp_path / "bad.txt").write_bytes(b"seed 1\n\xff\xfe jump\n")
    (tmp_path / "pack.json").write_text("{")
    for attempt, cause in [
        (lambda: Game.from_level(tmp_path / "bad.lvl"), "bad.lvl"),
        (lambda: Game.from_replay(tmp_path / "bad.txt"), "bad.txt:2"),
        (lambda: Game.from_replay(tmp_path / "пещера.txt"), "пещера.txt"),
        (lambda: Game.from_replay(tmp_path / "\udcff.txt"), "No such file" if sys.platform == "linux" else None),
        (lambda: Pack(tmp_path), "pack.json"),
        (lambda: Game().save_replay(tmp_path / "no/folder.txt"), "folder.txt"),
    ]:
        with pytest.raises(BadInputError, match=cause):
            attempt()


def stored_things():
    env, envs = WhipcrackEnv(), WhipcrackVectorEnv(2)
    env.reset(seed=0), envs.reset(seed=0)
    return [wander(Game(), 10), env, env.clone_state(), envs, Pack()]


@pytest.mark.parametrize("thing", stored_things(), ids=lambda thing: type(thing).__name__)
def test_damage_to_a_pickle(thing):
    pickled = pickle.dumps(thing)
    start = pickled.index(b"whipcrack-pickle 1")
    end = start + int.from_bytes(
        pickled[start - 1 : start] if isinstance(thing, Pack) else pickled[start - 4 : start], "little"
    )
    for at in range(start, end, 13):
        with pytest.raises(BadInputError, match="the pickle"):
            pickle.loads(pickled[:at] + bytes([pickled[at] ^ 1]) + pickled[at + 1 :])
    with pytest.raises(BadInputError, match="version '2', and this Whipcrack reads version 1"):
        pickle.loads(pickled.replace(b"whipcrack-pickle 1", b"whipcrack-pickle 2"))
