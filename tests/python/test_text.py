import pytest
from gymnasium.utils.env_checker import check_env

from whipcrack import TextEnv
from whipcrack.text import MOVES


def test_it_is_a_gymnasium_environment_whose_every_move_plays():
    env = TextEnv(levels=range(1, 16), start_with={"life": 99})
    check_env(env, skip_render_check=True)
    for seed, move in enumerate(MOVES):
        env.reset(seed=seed)
        assert env.step(move)[0] in env.observation_space


def test_a_level_is_played_by_words(level):
    env = TextEnv(level_file=level("    ", "@$ X"))
    text, _ = env.reset(seed=0)
    assert "#@a.>#" in text
    assert "a: gold bar, 1 right" in text
    assert "> exit" in text
    told = ""
    while "@#" not in text:
        text = env.step("Walk right.")[0]
        told += text
    assert "Your dollars went up by" in told
    assert "@ you at the exit" in text
    text, reward, terminated, *_ = env.step("enter door")
    assert (terminated, reward, "You went through the exit." in text) == (True, 1, True)


def test_it_tells_nothing_of_what_the_dark_hides_and_names_a_wrong_move():
    env = TextEnv(levels=3)
    text = next(text for seed in range(99) if (text := env.reset(seed=seed)[0]) and env.copy_game().status.dark)
    assert text.count("?") == (env.copy_game().observe()["tiles"] == 0).sum() + 1 > 50  # One is in the legend.
    with pytest.raises(ValueError, match="'jump right'.*not 'fly'"):
        env.step("fly")


def test_a_creature_is_named_however_many_things_lie_nearer(level):
    text, _ = TextEnv(level_file=level("$" * 14, "1" * 14, "$" * 14, "1" * 14, "@" + " " * 14 + "1n")).reset(seed=0)
    assert "a: snake" in text and "z: gold bar" in text


def test_it_can_be_watched():
    env = TextEnv(render_mode="rgb_array")
    env.reset(seed=0)
    assert env.render_mode == "rgb_array"
    assert (env.render() == env.copy_game().render()).all()
