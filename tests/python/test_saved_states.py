import pickle
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from helpers import assert_same

ID = "Whipcrack/Mines-v0"


def steps_until_truncated(step):
    return next((count for count in range(1, 40) if np.ravel(step()[3])[0]), None)


def test_a_restored_state_leaves_each_its_own_limit_on_steps():
    free, batch = gymnasium.make(ID).unwrapped, gymnasium.make_vec(ID, 1, max_episode_steps=10)
    free.reset(seed=0), batch.reset(seed=0)
    limited = batch.clone_state(0)
    batch.restore_state(0, free.clone_state())
    assert steps_until_truncated(lambda: batch.step([0])) == 10
    free.restore_state(limited)
    assert steps_until_truncated(lambda: free.step(0)) is None
    batch.restore_state(0, free.clone_state())
    assert steps_until_truncated(lambda: batch.step([0])) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_saved_copy_stays_small_when_it_is_used():
    def resident_kib():
        return 4 * int(Path("/proc/self/statm").read_text().split()[1])

    env = gymnasium.make(ID).unwrapped
    env.reset(seed=0)
    states = [env.clone_state() for _ in range(400)]
    games = [env.copy_game() for _ in states]
    before = resident_kib()
    for state, game in zip(states, games, strict=True):
        pickle.dumps((state, game))
        assert game.status.life == 4 and game.entities() and game.render().any()
        env.reset(options={"state": game})
    assert (resident_kib() - before) / len(states) < 40
    loaded = [pickle.loads(pickle.dumps((states[0], games[0]))) for _ in states]
    assert (resident_kib() - before) / len(loaded) < 150


def test_the_last_observation_outlives_a_reset_into_the_same_arrays():
    options = {"max_frames": 3, "reuse_arrays": True}
    synced = gymnasium.vector.SyncVectorEnv([lambda: gymnasium.make(ID, **options)], autoreset_mode="SameStep")
    plain = gymnasium.make(ID, max_frames=3)
    synced.reset(seed=[5]), plain.reset(seed=5)
    for _ in range(3):
        info, last = synced.step([0])[4], plain.step(0)[0]
    assert_same(info["final_obs"][0], last)
