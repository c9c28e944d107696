import numpy as np

from whipcrack import KINDS, STANDARD_ACTIONS, Button

IDLE, RIGHT, UP = (STANDARD_ACTIONS.index(button) for button in (Button.NONE, Button.RIGHT, Button.UP))


def assert_same(a, b):
    """Nested results, down to their types."""
    assert type(a) is type(b)
    if isinstance(a, dict):
        assert a.keys() == b.keys()
        for key in a:
            assert_same(a[key], b[key])
    elif isinstance(a, tuple | list) or (isinstance(a, np.ndarray) and a.dtype == object):
        for left, right in zip(a, b, strict=True):
            assert_same(left, right)
    elif isinstance(a, np.ndarray):
        assert a.dtype == b.dtype
        assert np.array_equal(a, b)
    else:
        assert a == b


def wander(game, moves, seed=0):
    for action in np.random.default_rng(seed).integers(len(STANDARD_ACTIONS), size=moves):
        game.step(STANDARD_ACTIONS[action], 3)
    return game


def kinds_seen(game):
    return [KINDS[int(row[0])] for row in game.observe()["entities"] if row[0]]


def walk_out(env, most_steps=400):
    """Walks right and tries each door, until the episode ends. Gives every step's result."""
    results = []
    for step in range(most_steps):
        results.append(env.step(UP if step % 2 else RIGHT))
        if results[-1][2] or results[-1][3]:
            return results
    raise AssertionError("the episode did not end")
