"""A run that cannot go on exactly raises an error, and keeps all that it played before."""

import json
import pickle

import gymnasium
import pytest

from whipcrack import STANDARD_ACTIONS, BadInputError, Button, Game, Pack, WhipcrackEnv, WhipcrackVectorEnv

IDLE, WHIP = STANDARD_ACTIONS.index(Button.NONE), STANDARD_ACTIONS.index(Button.ATTACK)
FULL = r"frame \d+: the room has more things in it than the limit of 16,384"


@pytest.fixture
def perch(tmp_path):
    """The player on the top of a ladder, and no earth that might hide a gem."""
    rows = [""] * 15 + ["0@0X", "0P"] + [""] * 15
    path = tmp_path / "perch.lvl"
    path.write_text("\n".join([*(row.ljust(40, "0") for row in rows), "TEST", "CAVE", "4", "4", "4", "NONE", "0", "0"]))
    return path


@pytest.fixture
def crowded(tmp_path):
    """A pack with so many jars in reach of the whip that their shards do not fit."""
    folder = tmp_path / "crowded"
    (folder / "rooms").mkdir(parents=True)
    (folder / "pack.json").write_text(json.dumps({"format": 1, "name": "crowded", "credit": "test"}))
    things = [["oLoadLevel", 0, 0], ["oBlock", 48, 272], *[["oJar", 56, 266]] * 3000]
    room = {"size": [672, 544], "colour": "#000000", "layers": [], "tiles": [], "things": things}
    (folder / "rooms/rLoadLevel.json").write_text(json.dumps(room))
    return Pack(folder)


def test_a_game_stands_at_its_last_exact_frame(perch, crowded, tmp_path):
    game = Game.from_level(perch, pack=crowded)
    game.step(frames=10)
    earlier = game.copy()
    with pytest.raises(BadInputError, match=FULL) as stop:
        game.step(Button.ATTACK, 60)
    assert f"frame {game.frames}:" in str(stop.value)
    assert game.status.overflowed
    with pytest.raises(BadInputError, match=FULL):
        game.step()

    game.save_replay(tmp_path / "run.txt")
    assert Game.from_replay(tmp_path / "run.txt", pack=crowded).digest() == game.digest()
    assert pickle.loads(pickle.dumps(game)).digest() == game.digest()
    game.restore(earlier)
    game.step(frames=60)
    assert not game.status.overflowed


def test_an_environment_must_then_be_reset(perch, crowded):
    env = WhipcrackEnv(level_file=perch, pack=crowded)
    env.reset(seed=0)
    with pytest.raises(BadInputError, match=FULL):
        for action in [IDLE] * 10 + [WHIP] * 60:
            env.step(action)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(IDLE)
    with pytest.raises(BadInputError, match="cannot start from this state"):
        env.reset(options={"state": env.copy_game()})
    assert not env.reset()[1]["overflowed"]


@pytest.mark.parametrize("threads", [1, 2])
def test_the_rest_of_a_batch_takes_its_step(perch, crowded, threads):
    envs = WhipcrackVectorEnv(3, level_file=perch, pack=crowded, frame_skip=1, num_threads=threads)
    envs.reset(seed=0)
    with pytest.raises(BadInputError, match=f"environment 1: {FULL}"):
        for action in [IDLE] * 10 + [WHIP] * 60:
            envs.step([IDLE, action, IDLE])
    frames = envs.copy_game(1).frames
    assert [envs.copy_game(index).frames for index in (0, 2)] == [frames + 1] * 2
    assert envs.step([IDLE] * 3)[4]["frames"].tolist() == [frames + 2, 0, frames + 2]


def test_a_replay_that_opens_the_originals_editor_is_refused(tmp_path):
    (tmp_path / "editor.txt").write_text("25 hold X 2\n65 hold X 2\n210 hold f2 1\nframes 230\n")
    with pytest.raises(BadInputError, match=r"editor\.txt: frame 210: the original opens its level editor"):
        Game.from_replay(tmp_path / "editor.txt", pack="builtin")
    assert Game.from_replay(tmp_path / "editor.txt", 210, pack="builtin").status.room == "rTitle"
