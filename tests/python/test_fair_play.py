"""What an agent is paid for and shown, and which caves it meets."""

import random
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import whipcrack
from helpers import IDLE, walk_out
from whipcrack import FULL_ACTIONS, KINDS, Button, Game, PlayerField, search
from whipcrack.actions import flags_of


def test_batches_with_neighbouring_seeds_share_next_to_no_caves():
    def caves(seed):
        envs = gymnasium.make_vec("Whipcrack/Mines-v0", 64)
        return {int(each) for turn in range(10) for each in envs.reset(seed=None if turn else seed)[1]["seed"]}

    assert caves(0) == caves(0)
    assert len(caves(0) & caves(1)) <= 3  # Of 640 in a million, 0.4 are shared by chance.


def test_the_full_actions_aim_bombs_and_whip_in_mid_jump():
    held = {buttons & ~Button.RUN for buttons in FULL_ACTIONS}
    assert held >= {Button.BOMB | Button.DOWN, Button.BOMB | Button.UP, Button.JUMP | Button.ATTACK | Button.LEFT}
    assert len(set(FULL_ACTIONS)) == len(FULL_ACTIONS)


@pytest.mark.parametrize(("seed", "level"), [(16, 6), (11, 14)])
def test_an_idle_agent_is_paid_for_no_kill(seed, level):
    options = {"rewards": {"kill": 1, "depth": 0}, "frame_skip": 1000, "start_with": {"life": 99}}
    env = gymnasium.make("Whipcrack/Mines-v0", **options)
    env.reset(options={"seed": seed, "level": level})
    assert env.step(IDLE)[1] == 0
    assert env.unwrapped.copy_game().status.kills > 0


@pytest.mark.parametrize("holding", [{}, {"holding": "Machete"}, {"holding": "Pistol"}])
def test_attacking_the_air_claims_no_kill(holding):
    options = {"rewards": {"kill": 1, "depth": 0}, "start_with": {"life": 99, **holding}, "achievements": True}
    env = gymnasium.make("Whipcrack/Mines-v0", actions=[Button.NONE, Button.ATTACK], **options)
    env.reset(options={"seed": 16, "level": 6})
    steps = [env.step(frame % 2) for frame in range(1000)]
    assert env.unwrapped.copy_game().status.kills > 0
    assert sum(step[1] for step in steps) == 0
    assert not [at for at in steps[-1][4]["achievements"].nonzero()[0] if "kill" in whipcrack.ACHIEVEMENTS[at]]


@pytest.mark.parametrize("holding", ["Pistol", "Rock"])
def test_a_traps_arrow_is_not_the_players(level, holding):
    options = {"level_file": level("  @  1>    n    "), "start_with": {"holding": holding}, "rewards": {"kill": 1}}
    env = gymnasium.make("Whipcrack/Level-v0", actions=[Button.NONE, Button.ATTACK], **options)
    env.reset(seed=0)
    assert sum(env.step(frame % 2)[1] for frame in range(300)) == 0
    assert env.unwrapped.copy_game().status.kills == 1


@pytest.mark.parametrize("holding", ["Pistol", "Shotgun", "Machete", "Bow", "Sceptre", "Rock"])
@pytest.mark.parametrize("monster", "nhyK")
def test_every_kill_in_a_bare_room_is_paid_for_however_long_the_body_flies(level, holding, monster):
    actions = [
        Button.NONE,
        Button.LEFT,
        Button.RIGHT,
        Button.ATTACK,
        Button.JUMP,
        Button.DOWN | Button.ATTACK,
        Button.BOMB,
    ]
    options = {"start_with": {"life": 99, "holding": holding}, "rewards": {"kill": 1, "depth": 0}, "frame_skip": 5}
    room = level(*[" " * 9] * 3, f" @    {monster}  ")
    env = gymnasium.make("Whipcrack/Level-v0", level_file=room, actions=actions, **options).unwrapped
    kills = 0
    for seed in range(6):
        env.reset(options={"seed": seed})
        dice, paid = random.Random(seed), 0
        for step in range(180):
            _, reward, terminated, *_ = env.step(dice.randrange(len(actions)) if step < 100 else 0)
            paid += reward
            if terminated:
                break
        assert paid == env.copy_game().status.kills
        kills += paid
    assert kills > 0


@pytest.mark.parametrize(
    ("row", "buttons", "earned"),
    [
        ("@n", [Button.RIGHT, Button.ATTACK], "kill_snake"),
        ("@c", [Button.RIGHT] * 8 + [Button.UP | Button.ATTACK], "open_chest"),
    ],
)
def test_a_custom_level_has_the_achievements_that_the_games_statistics_leave_out(level, row, buttons, earned):
    game = whipcrack.Game.from_level(level(row))
    for held in buttons:
        game.step(held)
    game.step(frames=20)
    assert earned in game.achievements()


def test_what_a_monkey_steals_is_not_the_agents_doing(level):
    env = gymnasium.make("Whipcrack/Level-v0", level_file=level("     ", "m @ m"), achievements=True, frame_skip=1000)
    env.reset(seed=0)
    symbols, *_, info = env.step(IDLE)
    assert symbols["player"][[PlayerField.BOMBS, PlayerField.ROPES]].max() < 4
    assert not {"throw_rope", "throw_bomb"} & {whipcrack.ACHIEVEMENTS[at] for at in info["achievements"].nonzero()[0]}


def test_a_diamond_is_a_gem(level):
    game = whipcrack.Game.from_level(level("@ 8  "))
    game.step(frames=25)
    game.step(Button.RIGHT, 36)
    assert "collect_gem" in game.achievements()


def test_a_whipped_snake_is_paid_for(level):
    env = gymnasium.make("Whipcrack/Level-v0", level_file=level("@n"), rewards={"kill": 1}, actions=[0, 32, 8])
    env.reset(seed=0)
    assert sum(env.step(action)[1] for action in [2, 1] + [0] * 20) == 1


def test_olmecs_fight_starts_with_the_player_in_control():
    env = gymnasium.make("Whipcrack/Olmec-v0", actions=[Button.JUMP], frame_skip=4)
    assert env.reset(seed=0)[1]["frames"] == 0
    assert env.unwrapped.copy_game().frames > 400
    symbols, *_, info = env.step(0)
    assert (symbols["player"][PlayerField.VY] < 0, info["frames"]) == (True, 4)


def test_olmec_is_seen_while_any_of_him_is_on_the_screen():
    game = Game(0, 16, start_with={"life": 99})
    partly_shown = 0
    for _ in range(430):
        game.step()
        olmec = next(it for it in game.entities() if it.kind == "Olmec")
        if 320 - 28 < olmec.x - game.status.view[0] < 320 - 4:
            partly_shown += 1
            assert KINDS.index("Olmec") in game.observe()["entities"][:, 0]
    assert partly_shown > 0


def test_the_udjat_eye_blinks_near_the_black_market():
    def values(game):
        return {float(game.step() or game.observe()["player"][PlayerField.UDJAT_EYE]) for _ in range(150)}

    games = (Game(seed, 5, start_with={"udjat_eye": 1}) for seed in range(50))
    assert values(next(game for game in games if "XMarket" in {it.kind for it in game.entities()})) == {0.5, 1}
    assert values(Game(1, 1, start_with={"udjat_eye": 1})) == {1}


def test_the_winning_step_shows_the_level_that_was_won():
    env = gymnasium.make("Whipcrack/Mines-v0", actions="buttons")
    env.reset(options={"seed": 1, "level": 2})
    for held in search.route(env.unwrapped.copy_game(), frames=30_000).buttons():
        symbols, _, terminated, _, info = env.step(whipcrack.actions.flags_of(held))
        if terminated:
            break
    assert (info["is_success"], info["level"], symbols["player"][PlayerField.LEVEL]) == (True, 2, 2)
    assert "death_cause" not in info


def test_no_death_in_random_play_goes_without_a_killer():
    envs = gymnasium.make_vec("Whipcrack/Mines-v0", 64, levels=range(1, 16), actions="full", frame_skip=8)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    causes = set()
    for _ in range(400):
        _, _, terminated, _, info = envs.step(envs.action_space.sample())
        died = terminated & ~info["is_success"]
        assert np.array_equal(info.get("_death_cause", died & False), died)
        causes |= set(info.get("death_cause", ())) - {None}
    assert causes >= {"Explosion", "Spikes", "Fall", "Arrow"}
    assert not causes & {"Surrender", "None", ""}


@pytest.mark.parametrize(("rows", "cause"), [(["@   ", "1lll"], "Lava"), (["@  M"], "Mantrap")])
def test_the_step_of_a_death_names_its_cause(level, rows, cause):
    env = gymnasium.make("Whipcrack/Level-v0", level_file=level(*rows))
    env.reset(seed=0)
    *before, last = walk_out(env)
    assert last[4]["death_cause"] == cause
    assert not any("death_cause" in info for *_, info in before)


def play(env, *stretches):
    """Gives the total reward and the last info."""
    total = 0
    for held in (held for held, frames in stretches for _ in range(frames)):
        _, reward, terminated, _, info = env.step(flags_of(held))
        total += reward
        if terminated:
            break
    return total, info


def test_dying_in_the_doorway_is_no_win():
    bitten = Game.from_replay(Path(__file__).with_name("bitten-at-the-exit.txt"))
    env = gymnasium.make("Whipcrack/Full-v0", actions="buttons", achievements=True, rewards={"depth": 0})
    env.reset(options={"state": bitten})
    total, info = play(env, (Button.UP, 5))
    assert env.unwrapped.copy_game().status.level == 2, "the game has counted the door"
    assert (total, info["exits"], info["level"], info["death_cause"]) == (0, 0, 1, "Snake")
    assert not info["achievements"].any()


def test_progress_leads_to_the_exit_and_not_into_the_moai():
    env = gymnasium.make("Whipcrack/Ice-v0", actions="buttons", rewards={"progress": 1, "depth": 0, "exit": 0})
    env.reset(options={"seed": 20, "level": 9})
    start = env.unwrapped.copy_game()
    doors = [(entity.x + 8, entity.y + 8) for entity in start.entities() if entity.kind == "Exit"]
    assert len(doors) == 2
    way = search.route(start)
    to_the_further = np.abs(np.subtract(doors, start.status.position)).sum(axis=1).max() / 16
    assert play(env, *((held, 1) for held in way.buttons()))[0] >= to_the_further - 2


def test_a_death_that_the_ankh_undoes_is_damage():
    options = {"start_with": {"ankh": True}, "rewards": {"damage": -1, "depth": 0}}
    env = gymnasium.make("Whipcrack/Mines-v0", actions="buttons", **options)
    env.reset(options={"seed": 2, "level": 1})
    walk = [(Button.NONE, 10), (Button.RIGHT, 25), (Button.NONE, 10)]
    total, info = play(env, *walk, (Button.DOWN, 3), (Button.DOWN | Button.BOMB, 1), (Button.NONE, 140))
    assert (total, info["life"]) == (-4, 4)


def test_shooting_a_damsel_is_no_kill(level):
    options = {"level_file": level("@   D  "), "start_with": {"holding": "Shotgun"}, "rewards": {"kill": 1}}
    env = gymnasium.make("Whipcrack/Level-v0", actions="buttons", **options)
    env.reset(seed=0)
    total, _ = play(env, (Button.NONE, 5), (Button.RIGHT, 1), *[(Button.ATTACK, 1), (Button.NONE, 45)] * 3)
    assert (total, env.unwrapped.copy_game().status.kills) == (0, 1)


def test_only_the_deed_earns_an_achievement():
    game = Game(3)
    for held in (Button.NONE, Button.ITEM | Button.BOMB, Button.NONE, Button.ITEM | Button.ROPE, Button.NONE):
        game.step(held, 10)
    assert not {"throw_bomb", "throw_rope"} & set(game.achievements())
    stomped = Game.from_replay(Path(__file__).parent / "achievements/stomp.txt")
    stomped.step()
    assert "stomp" not in stomped.achievements(stomped.frames - 1)


def test_whipping_a_shopkeeper_angers_him(level):
    game = Game.from_level(level("@ !      "))
    for held, frames in [(Button.NONE, 5), (Button.RIGHT, 4), (Button.ATTACK, 1), (Button.NONE, 20)]:
        game.step(held, frames)
    assert "anger_shopkeeper" in game.achievements()
