"""Environments that step while the agent thinks, with `send` and `recv` as in EnvPool."""

from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any

import gymnasium
import numpy as np

from whipcrack import _checks
from whipcrack.vector import _usable_cores
from whipcrack.wrappers import Step


class Pool:
    """`num_envs` environments in groups of `batch_size`, each of which is stepped on a thread of its own."""

    def __init__(self, id: str, num_envs: int, batch_size: int, **options: Any) -> None:
        self.num_envs = _checks.whole("num_envs", num_envs, 1, 65_536)
        self.batch_size = _checks.whole("batch_size", batch_size, 1, self.num_envs)
        if num_envs % batch_size:
            raise ValueError(f"num_envs must be a multiple of batch_size, and {num_envs} is not one of {batch_size}")
        settings = {"num_threads": 1, **options}
        self._groups = [gymnasium.make_vec(id, batch_size, **settings) for _ in range(num_envs // batch_size)]
        self._ids = np.arange(num_envs).reshape(-1, batch_size)
        self._threads = ThreadPoolExecutor(min(len(self._groups), _usable_cores()))
        self._busy: dict[int, Future[Step]] = {}
        self.single_observation_space = self._groups[0].single_observation_space
        self.single_action_space = self._groups[0].single_action_space

    def async_reset(self, seed: int | None = None) -> None:
        """One `seed` gives each environment what it gives the same one of a plain batch."""
        entropy = None if seed is None else _checks.whole("seed", seed, 0, 2**128)
        streams = np.random.SeedSequence(entropy).generate_state(self.num_envs, np.uint64)
        wait(self._busy.values())
        self._busy = {
            group: self._threads.submit(self._reset, group, streams[ids].tolist())
            for group, ids in enumerate(self._ids)
        }

    def recv(self) -> Step:
        """Waits for any group to be ready. `info["env_id"]` says which environments it holds."""
        if not self._busy:
            raise gymnasium.error.ResetNeeded("nothing is under way: call async_reset, or send")
        ready = wait(self._busy.values(), return_when=FIRST_COMPLETED).done
        group = next(group for group, work in self._busy.items() if work in ready)
        observations, rewards, terminated, truncated, info = self._busy.pop(group).result()
        return observations, rewards, terminated, truncated, {**info, "env_id": self._ids[group].copy()}

    def send(self, actions: Any, env_id: Any) -> None:
        """Starts a step of a group that `recv` gave, and returns at once."""
        group = next((group for group, ids in enumerate(self._ids) if np.array_equal(ids, env_id)), None)
        if group is None or group in self._busy:
            raise ValueError(f"env_id must be one that recv gave and that has not been sent since, not {env_id!r}")
        self._busy[group] = self._threads.submit(self._groups[group].step, np.array(actions))

    def close(self) -> None:
        self._threads.shutdown()
        for group in self._groups:
            group.close()

    def _reset(self, group: int, streams: Any) -> Step:
        observations, info = self._groups[group].reset(seed=streams)
        terminated, truncated = np.zeros((2, self.batch_size), np.bool_)
        return observations, np.zeros(self.batch_size), terminated, truncated, info
