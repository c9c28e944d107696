import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import whipcrack
from helpers import IDLE, RIGHT, assert_same, walk_out, wander
from whipcrack import Button, Game, PlayerField, Rewards, WhipcrackEnv

NAMES = ["Mines", "Jungle", "Ice", "Temple", "Olmec", "Full", "Level"]


def make(name="Mines", **options):
    return gymnasium.make(f"Whipcrack/{name}-v0", **options)


def play(env, steps, seed=0):
    results = []
    for action in np.random.default_rng(seed).integers(env.action_space.n, size=steps):
        results.append(env.step(action))
        if results[-1][2] or results[-1][3]:
            results.append(env.reset())
    return results


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("options", [{}, {"obs_type": "pixels", "size": (96, 72), "actions": "buttons"}])
def test_check_env(name, options, level):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        file = {"level_file": level("@   X")} if name == "Level" else {}
        check_env(make(name, **options, **file).unwrapped)


@pytest.mark.parametrize("name", NAMES[:5])
def test_observations_stay_in_their_space(name):
    env = make(name, frame_skip=8)
    env.reset(seed=1)
    assert all(env.observation_space.contains(result[0]) for result in play(env, 400))


@pytest.mark.parametrize(
    ("name", "levels"), [("Mines", {1, 2, 3, 4}), ("Jungle", {5, 6, 7, 8}), ("Temple", {13, 14, 15}), ("Full", {1})]
)
def test_each_area_has_its_levels(name, levels):
    env = make(name)
    assert {env.reset(seed=seed)[1]["level"] for seed in range(40)} == levels


@pytest.mark.parametrize(
    ("seeds", "allowed"),
    [
        ("train", whipcrack.TRAIN_SEEDS),
        ("test", whipcrack.TEST_SEEDS),
        ([-5, 8], {-5, 8}),
        (range(9, 0, -4), {9, 5, 1}),
    ],
)
def test_seeds_come_from_the_set(seeds, allowed):
    env = make(seeds=seeds)
    env.reset(seed=0)
    drawn = {env.reset()[1]["seed"] for _ in range(30)}
    assert all(seed in allowed for seed in drawn)
    assert len(drawn) == min(30, len(allowed))


def test_the_stream_of_seeds_never_changes():
    # The first output of SplitMix64 from 0, as its authors publish it.
    assert make().reset(seed=0)[1]["seed"] == 0xE220A8397B1DCDAF % 1_000_000


def test_unseeded_environments_differ():
    assert len({make().reset()[1]["seed"] for _ in range(4)}) > 1


def test_the_seed_in_info_brings_the_level_back():
    first = make("Jungle").reset()
    assert_same(make("Jungle").reset(options={"seed": first[1]["seed"]}), first)
    assert_same(Game(first[1]["seed"], first[1]["level"]).observe(), first[0])
    assert_same(make().reset(options={"seed": 4, "level": 14})[0], Game(4, 14).observe())


def test_reset_into_a_state(tmp_path):
    game = wander(Game(3, 2, start_with={"life": 20}), 30)
    env = make(obs_type="pixels", max_frames=5).unwrapped
    observation, info = env.reset(options={"state": game})
    assert_same(observation, game.render(64))
    assert (info["seed"], info["level"], info["frames"]) == (3, 2, 0)
    assert [env.step(RIGHT)[3] for _ in range(5)] == [False] * 4 + [True]
    env.copy_game().save_replay(tmp_path / "run.txt")
    game.step(Button.RIGHT, 5)
    assert Game.from_replay(tmp_path / "run.txt").digest() == game.digest()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    "options", [{"rewards": {"progress": 1, "damage": -1}}, {"obs_type": "pixels", "seeds": [1, 2]}]
)
def test_a_duplicate_in_mid_episode_has_the_same_future(duplicate, options):
    env = make(frame_skip=4, max_frames=400, **options)
    env.reset(seed=3)
    play(env, 130)
    twin = duplicate(env)
    assert_same(play(twin, 250, seed=1), play(env, 250, seed=1))
    assert twin.spec.id == env.spec.id


def test_restore_state_gives_the_observation_and_the_same_future():
    env = make(frame_skip=4, max_frames=300).unwrapped
    env.reset(seed=2)
    observation, *_, info = play(env, 20)[-1]
    state = env.clone_state()
    future = play(env, 200)
    other = make(frame_skip=4, max_frames=300).unwrapped
    for target, saved in [(env, state), (other, pickle.loads(pickle.dumps(state)))]:
        assert_same(target.restore_state(saved), (observation, info))
        assert_same(play(target, 200), future)


def test_truncation_comes_on_the_exact_frame(level):
    env = make("Level", level_file=level("@  "), frame_skip=4, max_frames=10)
    env.reset()
    ends = [(ended, cut, info["frames"]) for _, _, ended, cut, info in (env.step(IDLE) for _ in range(3))]
    assert ends == [(False, False, 4), (False, False, 8), (False, True, 10)]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(IDLE)


def test_death_on_the_last_frame_is_not_truncation(level):
    def fall(max_frames):
        rewards = Rewards(depth=1, death=-100, damage=-10)
        env = WhipcrackEnv(level_file=level("@ ", "1 ", "1 ", "1 ", "1^"), max_frames=max_frames, rewards=rewards)
        env.reset(seed=0)
        return walk_out(env)

    steps = fall(None)
    assert sum(step[1] for step in steps) == steps[-1][4]["depth"] - 100 - 40 >= 3 - 140
    *_, terminated, truncated, info = fall(len(steps))[-1]
    assert (terminated, truncated, info["is_success"], info["life"]) == (True, False, False, 0)


@pytest.mark.parametrize(
    ("row", "weights", "total"),
    [
        ("@    X", {"exit": 7}, 7),
        ("@    X", {"progress": 1}, 5),
        ("@ $  X", {"money": 1}, 500),
        ("@  X", {"frame": -1}, None),
    ],
)
def test_rewards(level, row, weights, total):
    env = make("Level", level_file=level(row), rewards={"exit": 0, **weights})
    env.reset(seed=0)
    steps = walk_out(env)
    assert sum(step[1] for step in steps) == (total or -len(steps))
    assert (steps[-1][2], steps[-1][4]["is_success"], steps[-1][4]["exits"]) == (True, True, 1)


def test_a_kill_and_a_rescue_are_rewarded(level):
    def total(row, moves, **weights):
        table = [Button.RIGHT, Button.ATTACK, Button.DOWN | Button.ATTACK, Button.DOWN, Button.UP, Button.NONE]
        env = WhipcrackEnv(level_file=level(row), actions=table, rewards=Rewards(exit=0, **weights))
        env.reset(seed=0)
        earned = 0
        for move in moves:
            _, reward, terminated, _, _ = env.step(table.index(move))
            earned += reward
            if terminated:
                break
        return earned

    assert total("@n", [Button.ATTACK, Button.NONE] * 100, kill=3) == 3
    pick_up = [Button.RIGHT] * 8 + [Button.DOWN] * 20 + [Button.DOWN | Button.ATTACK] * 3
    assert total("@D  X", pick_up + [Button.RIGHT, Button.UP] * 200, damsel=5) == 5


def test_an_episode_goes_on_through_the_tally(level, tmp_path):
    level("@    X", name="second")
    env = make("Level", level_file=level("@  X", next_level="SECOND"), max_levels=None, frame_skip=2).unwrapped
    env.reset(seed=0)
    twin = None
    for step in range(400):
        observation, reward, terminated, _, info = env.step(3 if step % 2 else RIGHT)
        if reward and not terminated:
            assert observation["player"][PlayerField.LIFE] == 4
            twin = pickle.loads(pickle.dumps(env))
            break
    steps = walk_out(env)
    assert_same(walk_out(twin), steps)
    assert (steps[-1][4]["exits"], steps[-1][4]["is_success"]) == (2, True)
    env.copy_game().save_replay(tmp_path / "run.txt")
    assert Game.from_replay(tmp_path / "run.txt").digest() == env.copy_game().digest()


@pytest.mark.parametrize("number", range(1, 16))
def test_the_full_game_goes_from_each_level_to_the_next(number, tmp_path):
    replay = tmp_path / "door.txt"
    start = f"seed 1\nstart level {number}\nset life 99\nset money 5000\n"
    replay.write_text(start)
    door = next(entity for entity in Game.from_replay(replay).entities() if entity.kind == "Exit")
    replay.write_text(f"{start}at {door.x + 8} {door.y + 8}\n")
    env = make("Full", actions=[Button.UP])
    env.reset(options={"state": Game.from_replay(replay)})
    _, reward, terminated, _, info = next(step for step in (env.step(0) for _ in range(60)) if step[4]["exits"])
    assert (reward, terminated, info["level"]) == (1, False, number + 1)
    assert info["money"] >= 5000


@pytest.mark.parametrize("reuse", [False, True])
def test_arrays_are_fresh_unless_reuse_is_asked_for(reuse):
    env = WhipcrackEnv(reuse_arrays=reuse)
    first, second = env.reset()[0], env.step(RIGHT)[0]
    assert [np.shares_memory(first[key], second[key]) for key in first] == [reuse] * 3


def test_flags_and_listed_actions_hold_the_same_buttons():
    listed, flagged = make(), make(actions="buttons")
    listed.reset(seed=1), flagged.reset(seed=1)
    for action, buttons in enumerate(whipcrack.STANDARD_ACTIONS):
        assert_same(listed.step(action), flagged.step([buttons >> bit & 1 for bit in range(11)]))


def test_rendering():
    import pygame

    pictures, window = make(render_mode="rgb_array"), make(render_mode="human")
    pictures.reset(seed=1), window.reset(seed=1)
    assert_same(pictures.render(), pictures.unwrapped.copy_game().render())
    shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
    assert np.array_equal(shown[1::3, 1::3], pictures.render())
    window.close()
    assert not pygame.display.get_init()
