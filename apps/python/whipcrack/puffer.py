"""The native batch as a PufferLib `PufferEnv`. docs/python.md says how to install that library beside this one."""

# CI checks the types without PufferLib, which needs PyTorch to install.
# mypy: allow-subclassing-any, disable-error-code="import-not-found"

from collections.abc import Callable
from typing import Any, cast

import gymnasium
import numpy as np
import pufferlib
from numpy.typing import NDArray

from whipcrack.observations import _space_for

_LOGGED = ("depth", "exits", "frames", "is_success", "money")


def _flattened(observations: Any) -> Any:
    """PufferLib takes one array: pixels as they are, and the symbols' tiles, entities and player in a row."""
    if isinstance(observations, np.ndarray):
        return observations
    parts = [observations[name] for name in ("tiles", "entities", "player")]
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)


class WhipcrackPufferEnv(pufferlib.PufferEnv):
    """An episode that ends is reset within the step, as PufferLib expects, and its figures are in the infos."""

    def __init__(
        self,
        id: str = "Whipcrack/Mines-v0",
        num_envs: int = 64,
        features: Callable[[Any], Any] = _flattened,
        *,
        buf: dict[str, NDArray[Any]] | None = None,
        seed: int | None = 0,
        num_threads: int = 1,
        **options: Any,
    ) -> None:
        made = gymnasium.make_vec(id, num_envs, **options, num_threads=num_threads, autoreset_mode="SameStep")
        self.envs = cast(Any, made)
        self._features = features
        sample = features(self.envs.reset(seed=seed)[0])
        self._place = seed or 0  # PufferLib's backends number their batches so.
        self.single_observation_space = _space_for(sample)
        self.single_action_space = self.envs.single_action_space
        if isinstance(self.single_action_space, gymnasium.spaces.MultiBinary):
            self.single_action_space = gymnasium.spaces.MultiDiscrete(np.full(self.single_action_space.shape, 2))
        self.num_agents = num_envs
        self.render_mode = self.envs.render_mode
        self._returns = np.zeros(num_envs)
        super().__init__(buf)

    def reset(self, seed: int | None = None) -> tuple[NDArray[Any], list[dict[str, float]]]:
        # The backends count up from a reset's seed, so several batches get the same one, and the next run most of them.
        own_seed = None if seed is None else int(seed) + (self._place << 64)
        self.observations[:] = self._features(self.envs.reset(seed=own_seed)[0])
        self.rewards[:] = self.terminals[:] = self.truncations[:] = self._returns[:] = 0
        return self.observations, []

    def step(self, actions: NDArray[Any]) -> tuple[Any, ...]:
        observations, rewards, terminated, self.truncations[:], info = self.envs.step(actions)
        self.terminals[:] = terminated | self.truncations  # PufferLib's trainer reads no other sign of an end.
        self.observations[:], self.rewards[:] = self._features(observations), rewards
        self._returns += rewards
        ended = np.flatnonzero(self.terminals)
        infos = [
            {"episode_return": float(self._returns[at]), **{key: float(info["final_info"][key][at]) for key in _LOGGED}}
            for at in ended
        ]
        self._returns[ended] = 0
        return self.observations, self.rewards, self.terminals, self.truncations, infos

    def render(self) -> NDArray[np.uint8]:
        """The first environment's screen."""
        return cast(NDArray[np.uint8], self.envs.copy_game(0).render())

    def close(self) -> None:
        self.envs.close()
