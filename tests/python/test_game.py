import copy
import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

from helpers import assert_same, wander
from whipcrack import BadInputError, Button, Game, Pack

DEMO = Path(__file__).parents[2] / "content/demo.txt"


def test_buttons_move_him(level):
    game = Game.from_level(level("        ", "        ", "   @    "))
    game.step(frames=5)
    x, y = game.status.position
    game.step(Button.RIGHT, 10)
    assert game.status.position[0] > x + 10
    game.step(Button.JUMP, 5)
    assert game.status.position[1] < y - 10
    assert game.frames == 20


def test_a_held_button_is_pressed_once(level):
    game = Game.from_level(level("   ", "   ", "   ", " @ "))
    game.step(Button.ROPE, 40)
    assert game.status.ropes == 3
    game.step()
    game.step(Button.ROPE, 40)
    assert game.status.ropes == 2


def test_start_with():
    status = Game(start_with={"bombs": 9, "life": np.int64(7), "spring_shoes": True, "holding": "Web Cannon"}).status
    assert (status.bombs, status.life) == (9, 7)


def test_dark_levels_and_lakes_come_at_the_games_odds():
    assert not any(Game(seed, 1).status.dark for seed in range(100))
    jungles = [Game(seed, 6).status for seed in range(600)]
    assert 30 < sum(status.dark for status in jungles) < 70  # One in 12.
    assert 40 < sum(status.room == "rLevel3" for status in jungles) < 80  # One in 10.


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_duplicate_goes_its_own_way_or_the_same(duplicate):
    game = wander(Game(5, 6, start_with={"life": 99}), 200)
    before = game.digest()
    twin = wander(duplicate(game), 50, seed=1)
    assert game.digest() == before != twin.digest()
    assert wander(game, 50, seed=1).digest() == twin.digest()


def test_restoring_into_a_used_game_shows_the_right_things_at_once():
    saved, game = wander(Game(1, 2), 30), wander(Game(9, 13), 60)
    game.render(64)
    game.restore(saved)
    assert (game.seed, game.frames, game.status) == (1, 90, saved.status)
    assert_same([game.observe(), game.render(), game.render(64)], [saved.observe(), saved.render(), saved.render(64)])


def test_entities_keep_their_ids_and_terrain_is_optional(level):
    game = Game.from_level(level("@        n  "))
    (snake,) = (entity for entity in game.entities() if entity.kind == "Snake")
    game.step(frames=5)
    (later,) = (entity for entity in game.entities() if entity.id == snake.id)
    assert (later.kind, later.hit_points) == ("Snake", 1)
    assert later.x != snake.x
    assert len(game.entities(terrain=True)) == int(game.digest().split()[-2]) > len(game.entities()) + 1000


def test_a_saved_replay_holds_the_branch_that_was_kept(tmp_path):
    game = wander(Game(7, 3, start_with={"life": 50}), 300)
    fork = game.copy()
    wander(game, 300, seed=1).restore(fork)
    wander(game, 100, seed=2).save_replay(tmp_path / "run.txt")
    assert Game.from_replay(tmp_path / "run.txt").digest() == game.digest()
    assert Game.from_replay(tmp_path / "run.txt", frames=900).digest() == fork.digest()


def test_a_replay_of_a_level_needs_no_file(level, tmp_path):
    path = level("@     n   ")
    game = wander(Game.from_level(path, seed=3), 20)
    game.save_replay(tmp_path / "run.txt")
    path.unlink()
    assert Game.from_replay(tmp_path / "run.txt").digest() == game.digest()


def test_play_goes_on_from_a_replay_with_its_own_keys(tmp_path):
    (tmp_path / "keys.txt").write_text("start level 1\nkeys 87 83 65 68 32 88 67 16 66 82 70 80\nframes 5\n")
    rebound, usual = Game.from_replay(tmp_path / "keys.txt"), Game(start_with={"no_dark_level": True})
    usual.step(frames=5)
    assert wander(rebound, 40).digest() == wander(usual, 40).digest()


def test_rooms_that_are_not_levels(tmp_path):
    (tmp_path / "boot.txt").write_text("frames 60\n")
    game = Game.from_replay(tmp_path / "boot.txt", pack="builtin")
    assert game.status.room == "rIntro"
    assert not any(part.any() for part in game.observe().values())
    assert game.render(64).any()


def blurred(picture):
    height, width, _ = picture.shape
    return picture.reshape(8, height // 8, 8, width // 8, 3).mean(axis=(1, 3))


@pytest.mark.parametrize("size", [(64, 64), (96, 72), (160, 120), (312, 232)])
def test_small_pictures_look_like_the_screen(size):
    dark = next(Game(seed, 3) for seed in range(99) if Game(seed, 3).status.dark)
    for game in [dark, Game.from_replay(DEMO, 100), *(Game(number, number) for number in (1, 5, 9, 13, 16))]:
        small = wander(game, 25).render(size)
        assert (small.shape, small.dtype) == ((size[1], size[0], 3), np.uint8)
        assert np.abs(blurred(small) - blurred(game.render())).mean() < 4


def test_a_small_picture_shows_small_things(level):
    bare, jewelled = (Game.from_level(level(row)).render(64) for row in ("@         ", "@       7 "))
    assert 0 < (bare != jewelled).any(axis=2).sum() < 12


@pytest.fixture
def pack_folder(tmp_path):
    """A pack whose hash differs from the built-in one's."""
    folder = tmp_path / "narrow"
    (folder / "rooms").mkdir(parents=True)
    (folder / "pack.json").write_text(json.dumps({"format": 1, "name": "narrow", "credit": "test"}))
    room = {
        "size": [320, 240],
        "colour": "#000000",
        "layers": [],
        "tiles": [],
        "things": [["oTitle", len(str(folder)), 0]],
    }
    (folder / "rooms/rTitle.json").write_text(json.dumps(room))
    return folder


def test_a_pack_is_found_again_by_its_hash(pack_folder, data_folder, tmp_path):
    game = wander(Game(pack=pack_folder), 10)
    assert (game.pack.name, game.pack.folder) == ("narrow", pack_folder)
    assert game.pack.hash != Pack().hash
    game.save_replay(tmp_path / "run.txt")
    pickled = pickle.dumps(game)
    shutil.move(pack_folder, tmp_path / "away")
    with pytest.raises(BadInputError, match="needs the pack 'narrow'"):
        pickle.loads(pickled)
    with pytest.raises(BadInputError, match="run.txt: it needs the pack 'narrow'"):
        Game.from_replay(tmp_path / "run.txt")
    with pytest.warns(UserWarning, match="recorded with the pack 'narrow'"):
        Game.from_replay(tmp_path / "run.txt", pack="builtin")

    shutil.move(tmp_path / "away", data_folder / "packs/other-name")
    assert Pack("narrow").hash == game.pack.hash
    assert pickle.loads(pickled).digest() == Game.from_replay(tmp_path / "run.txt").digest() == game.digest()


def test_pickles_of_version_1_still_load():
    game, state, pack = pickle.loads((Path(__file__).parent / "version_1.pickle").read_bytes())
    assert (game.seed, game.frames, game.status.level) == (11, 65, 2)
    assert (state.game.digest(), game.pack.hash) == (game.digest(), pack.hash)
