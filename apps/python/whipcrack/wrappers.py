"""Frame stacking and sticky actions for a batch. Gymnasium has them for one environment only."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv, VectorWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from whipcrack import _checks
from whipcrack.observations import _each_part

Batch = VectorEnv[Any, Any, Any]
Step = tuple[Any, Any, Any, Any, dict[str, Any]]


def _reset_mask(envs: Batch, options: dict[str, Any] | None) -> NDArray[np.bool_]:
    return np.asarray((options or {}).get("reset_mask", np.ones(envs.num_envs, np.bool_)))


class _Starts:
    """Tells which environments have just begun an episode, under any sort of autoreset."""

    def __init__(self, envs: Batch) -> None:
        self._is_late = envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
        self._is_prompt = envs.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
        self._ended = np.zeros(envs.num_envs, np.bool_)

    def note_reset(self, mask: NDArray[np.bool_]) -> None:
        self._ended = self._ended & ~mask

    def after_step(self, ended: NDArray[np.bool_]) -> NDArray[np.bool_]:
        earlier, self._ended = self._ended, ended
        return (earlier & self._is_late) | (ended & self._is_prompt)


class FrameStack(VectorWrapper):
    """Gives the last `count` observations, oldest first, as `FrameStackObservation` does for one environment."""

    def __init__(self, envs: Batch, count: int) -> None:
        super().__init__(envs)
        self._count = _checks.whole("count", count, 1, 1000)
        self._starts = _Starts(envs)
        self._stack: Any = None
        self.single_observation_space = batch_space(envs.single_observation_space, self._count)
        self.observation_space = batch_space(self.single_observation_space, envs.num_envs)

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        mask = _reset_mask(self.env, options)
        observations, info = self.env.reset(seed=seed, options=options)
        self._starts.note_reset(mask)
        fresh = _each_part(lambda part: part[:, None].repeat(self._count, axis=1), observations)
        self._stack = fresh if mask.all() else _each_part(np.copy, self._stack)
        self._start_again(mask, observations)
        return self._stack, info

    def step(self, actions: Any) -> Step:
        observations, rewards, terminated, truncated, info = self.env.step(actions)
        for index in np.flatnonzero(info.get("_final_obs", ())):
            info["final_obs"][index] = _each_part(
                lambda old, new, at=index: np.concatenate([old[at, 1:], new[None]]),
                self._stack,
                info["final_obs"][index],
            )
        self._stack = _each_part(
            lambda old, new: np.concatenate([old[:, 1:], new[:, None]], axis=1), self._stack, observations
        )
        self._start_again(self._starts.after_step(terminated | truncated), observations)
        return self._stack, rewards, terminated, truncated, info

    def _start_again(self, mask: NDArray[np.bool_], observations: Any) -> None:
        def fill(stack: NDArray[Any], new: NDArray[Any]) -> None:
            stack[mask] = new[mask, None]

        _each_part(fill, self._stack, observations)


class StickyActions(VectorWrapper):
    """With that probability an environment takes its last action again, but never on an episode's first step."""

    def __init__(self, envs: Batch, probability: float = 0.25) -> None:
        super().__init__(envs)
        if not 0 <= probability < 1:
            raise ValueError(f"probability must be at least 0 and below 1, not {probability!r}")
        self._probability = probability
        self._starts = _Starts(envs)
        self._dice = np.random.default_rng()
        self._has_acted = np.zeros(envs.num_envs, np.bool_)
        self._last: Any = None

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        mask = _reset_mask(self.env, options)
        observations, info = self.env.reset(seed=seed, options=options)
        if given := [each for each in np.ravel(np.array(seed, object)) if each is not None]:
            self._dice = np.random.default_rng([*given, len(given)])
        self._starts.note_reset(mask)
        self._has_acted &= ~mask
        return observations, info

    def step(self, actions: Any) -> Step:
        taken = np.array(actions)
        sticks = self._has_acted & (self._dice.random(self.num_envs) < self._probability)
        if sticks.any() and taken.shape == self._last.shape:
            taken[sticks] = self._last[sticks]
        observations, rewards, terminated, truncated, info = self.env.step(taken)
        self._last, self._has_acted = taken, ~self._starts.after_step(terminated | truncated)
        return observations, rewards, terminated, truncated, info
