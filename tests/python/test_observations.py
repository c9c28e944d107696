import itertools

import numpy as np
import pytest

from helpers import assert_same, kinds_seen
from whipcrack import KINDS, Button, EntityField, EntityState, Game, PlayerField, Tile

LEGEND = {
    "0": Tile.EMPTY,
    "w": Tile.WATER,
    "L": Tile.LADDER,
    "P": Tile.LADDER_TOP,
    "&": Tile.WEB,
    "^": Tile.SPIKES,
    "_": Tile.SPRING,
    "@": Tile.ENTRANCE,
    "X": Tile.EXIT,
    "l": Tile.LAVA,
    "1": Tile.WALL,
    "B": Tile.BLOCK,
    "i": Tile.ICE,
    "[": Tile.SPEAR_TRAP,
    "<": Tile.ARROW_TRAP_LEFT,
    ">": Tile.ARROW_TRAP_RIGHT,
}


def settled(game):
    game.step(frames=10)
    return game


def test_each_tile_has_its_number(level):
    game = Game.from_level(level("".join(LEGEND)))
    column, row = (2 - corner // 16 for corner in game.status.view)
    assert game.observe()["tiles"][row, column : column + len(LEGEND)].tolist() == list(LEGEND.values())


def test_the_players_place_is_in_the_grid_of_tiles():
    for seed in range(20):
        symbols = Game(seed).observe()
        column, row = (symbols["player"][[PlayerField.X, PlayerField.Y]] // 16).astype(int)
        assert symbols["tiles"][row, column] == Tile.ENTRANCE


@pytest.mark.parametrize("field", list(PlayerField)[PlayerField.UDJAT_EYE :])
def test_each_piece_of_gear_has_its_flag(field):
    player = Game(start_with={field.name.lower(): True}).observe()["player"]
    assert np.flatnonzero(player[PlayerField.UDJAT_EYE :]).tolist() == [field - PlayerField.UDJAT_EYE]


def test_the_players_numbers():
    supplies = {"life": 5, "bombs": 6, "ropes": 7, "arrows": 8, "money": 900}
    game = settled(Game(1, 2, start_with={**supplies, "holding": "Mattock"}))
    player = game.observe()["player"]
    assert {name: player[PlayerField[name.upper()]] for name in supplies} == supplies
    assert KINDS[int(player[PlayerField.HOLDING])] == "Mattock"
    assert player[[PlayerField.LEVEL, PlayerField.ON_GROUND, PlayerField.JUMP_HELD]].tolist() == [2, 1, 0]
    game.step(Button.JUMP | Button.LEFT, 2)
    player = game.observe()["player"]
    assert player[[PlayerField.FACING, PlayerField.ON_GROUND, PlayerField.JUMP_HELD]].tolist() == [-1, 0, 1]
    assert player[PlayerField.VY] < 0


def test_only_the_compass_tells_of_an_exit_out_of_view():
    assert Game().observe()["player"][PlayerField.COMPASS_Y] == 0
    assert Game(start_with={"compass": True}).observe()["player"][PlayerField.COMPASS_Y] == 1


def test_entities_come_nearest_first_and_end_at_the_edge_of_the_view(level):
    game = settled(Game.from_level(level("@  r  j  C" + " " * 20 + "c")))
    assert kinds_seen(game) == ["Rock", "Jar", "Crate"]
    rows = game.observe()["entities"]
    assert rows[:3, EntityField.X] == pytest.approx([48, 96, 144], abs=1)
    assert not rows[3:].any()


def test_twins_in_one_place_come_in_the_order_of_what_is_seen_of_them():
    twins = 0
    for seed in range(40):
        game = Game(seed, start_with={"life": 99})
        game.step(Button.BOMB | Button.DOWN)
        for _ in range(160):
            game.step()
            rows = [tuple(row) for row in game.observe()["entities"].tolist() if row[EntityField.KIND]]
            for one, other in itertools.pairwise(rows):
                if one[:3] == other[:3] and one != other:
                    twins += 1
                    assert one < other
    assert twins > 10


def test_what_is_held_or_lit_says_so(level):
    game = settled(Game.from_level(level("@" + " " * 15), start_with={"holding": "Rock"}))
    assert game.observe()["entities"][0, EntityField.STATE] == EntityState.HELD
    game = settled(Game.from_level(level("@      ")))
    game.step(Button.BOMB, 2)
    assert game.observe()["entities"][0, EntityField.STATE] == EntityState.ARMED


def test_bats_and_fish_face_the_way_that_they_go(level):
    def ways_of(kind, game):
        rows = game.observe()["entities"]
        rows = rows[(rows[:, EntityField.KIND] == KINDS.index(kind)) & (np.abs(rows[:, EntityField.VX]) > 0.5)]
        return {(np.sign(row[EntityField.VX]), row[EntityField.FACING]) for row in rows}

    both = {(-1, -1), (1, 1)}
    assert ways_of("Bat", settled(Game.from_level(level("b   1   b", " " * 9, "    @    ")))) == both
    assert set().union(*(ways_of("Piranha", settled(Game(seed, 6))) for seed in range(200))) == both


def test_a_damsel_who_is_knocked_out_says_so(level):
    game = settled(Game.from_level(level("@    D", *["11111 "] * 5)))
    assert game.observe()["entities"][0, EntityField.STATE] == EntityState.STUNNED


def test_buried_gems_show_only_through_spectacles():
    revealed = 0
    for seed in range(20):
        plain, spectacled = (settled(Game(seed, start_with={"spectacles": wears})) for wears in (False, True))
        symbols = plain.observe()
        for row in symbols["entities"][: len(kinds_seen(plain))]:
            x, y = ((symbols["player"][:2] + row[[EntityField.X, EntityField.Y]]) // 16).astype(int)
            assert symbols["tiles"][y, x] not in (Tile.WALL, Tile.ORE)
        revealed += len(kinds_seen(spectacled)) - len(kinds_seen(plain))
    assert revealed > 20


def test_the_black_markets_door_is_hidden():
    hidden = 0
    for seed in range(300):
        game = Game(seed, 7)
        for door in (entity for entity in game.entities() if entity.kind == "XMarket"):
            left, top = game.status.view
            column, row = int(door.x // 16) - left // 16, int(door.y // 16) - top // 16
            if 0 <= column < 20 and 0 <= row < 15:
                assert game.observe()["tiles"][row, column] != Tile.EXIT
                hidden += 1
    assert hidden > 3


def test_a_lurking_skeleton_looks_just_like_bones():
    def heap(kind):
        """The rows of one that lies in view, from the heap's own corner."""
        for seed in itertools.count():
            game = Game(seed)
            game.step(frames=30)
            for it in (it for it in game.entities() if it.kind == kind and it.sprite.endswith("BonesLeft")):
                rows = game.observe()["entities"]
                rows[:, 1:3] += np.round(game.status.position) - (it.x, it.y)
                rows = rows[(rows[:, 0] > 0) & (np.abs(rows[:, 1:3] - 8) < 8).all(axis=1)]
                if len(rows) == 2:
                    return sorted(rows.tolist())
            assert seed < 500

    assert_same(heap("FakeBones"), heap("Bones"))


def test_darkness_hides_what_the_screen_does_not_show():
    dark = [game for game in (Game(seed, 3) for seed in range(100)) if game.status.dark]
    assert dark
    for game in dark:
        game.step(frames=250)  # Until the message has gone.
        if game.status.dead:
            continue
        symbols, lit = game.observe(), game.render().any(axis=2)
        offset = np.array(game.status.view) % 16
        for row, column in np.argwhere(symbols["tiles"] != Tile.UNSEEN):
            x, y = np.array([column, row]) * 16 + 8 - offset
            assert not (4 <= x < 316 and 4 <= y < 236) or lit[y - 4 : y + 4, x - 4 : x + 4].any()
        for entity in symbols["entities"][: len(kinds_seen(game))]:
            x, y = (symbols["player"][:2] + entity[1:3] - offset).astype(int)
            assert lit[max(y - 6, 0) : y + 6, max(x - 6, 0) : x + 6].any()
        assert (symbols["tiles"][:15, :20] == Tile.UNSEEN).any()
