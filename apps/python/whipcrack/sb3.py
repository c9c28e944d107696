"""The native batch as a Stable-Baselines3 `VecEnv`. It needs the extra `[ppo]`."""

# CI checks the types without PyTorch and Stable-Baselines3, which are large.
# mypy: allow-subclassing-any, disable-error-code="import-not-found"

import functools
from collections.abc import Callable
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space, iterate
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from whipcrack.observations import _space_for, _stacked


def _one_for_each(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Gymnasium's `info` has an array for each key, and Stable-Baselines3's a dictionary for each environment."""
    keys = [key for key in info if not key.startswith(("_", "final_"))]
    columns = [list(info[key]) if info[key].ndim > 1 else info[key].tolist() for key in keys]
    rows = zip(*columns, strict=True)
    return [{key: value for key, value in zip(keys, row, strict=True) if value is not None} for row in rows]


class WhipcrackVecEnv(VecEnv):
    """It gives what `DummyVecEnv` would. `features` turns a batch of observations into one array for the network."""

    def __init__(self, id: str, num_envs: int, features: Callable[[Any], Any] | None = None, **options: Any) -> None:
        options["reuse_arrays"] = False  # The learners keep an observation through the next step.
        self.envs = cast(Any, gymnasium.make_vec(id, num_envs, **options, autoreset_mode="SameStep"))
        self._features = features or (lambda observations: observations)
        space = self.envs.single_observation_space
        if features is not None:
            space = _space_for(features(self.envs.reset()[0]))
        # The batch's environments are not Python objects, so what each has of its own is kept here.
        self.attributes: list[dict[str, Any]] = [
            {
                "observation_space": space,
                "action_space": self.envs.single_action_space,
                "copy_game": functools.partial(self.envs.copy_game, index),
                "render": functools.partial(self._picture, index),
            }
            for index in range(num_envs)
        ]
        super().__init__(num_envs, space, self.envs.single_action_space)
        self.metadata["render_fps"] = self.envs.metadata["render_fps"]

    def seed(self, seed: int | None = None) -> list[int]:
        """Environment i takes `seed * num_envs + i`. With the usual `seed + i`, runs share most of their caves."""
        return list(super().seed(None if seed is None else seed * self.num_envs))

    def reset(self) -> Any:
        names = {name for options in self._options for name in options}
        options = {name: [each.get(name) for each in self._options] for name in names}
        observations, info = self.envs.reset(seed=self._seeds, options=options)
        self.reset_infos = _one_for_each(info)
        self._reset_seeds()
        self._reset_options()
        return self._features(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self.actions)
        dones = terminated | truncated
        infos = _one_for_each(info)
        if dones.any():
            ended, last_infos = np.flatnonzero(dones), _one_for_each(info["final_info"])
            last = self._features(_stacked(info["final_obs"][ended]))
            for index, observation in zip(ended, iterate(batch_space(self.observation_space), last), strict=True):
                self.reset_infos[index] = infos[index]
                infos[index] = {**last_infos[index], "terminal_observation": observation}
        for each, timed_out in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            each["TimeLimit.truncated"] = timed_out
        return self._features(observations), rewards.astype(np.float32), dones, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> list[Any]:
        return self.env_method("render")

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        chosen = [self.attributes[index] for index in self._get_indices(indices)]
        return [own[attr_name] if attr_name in own else self._shared(attr_name) for own in chosen]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        for index in self._get_indices(indices):
            self.attributes[index][attr_name] = value

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return [method(*args, **kwargs) for method in self.get_attr(method_name, indices)]

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _picture(self, index: int) -> Any:
        return self.envs.copy_game(index).render() if self.render_mode else None

    def _shared(self, name: str) -> Any:
        value = getattr(self.envs, name)
        if callable(value):
            raise AttributeError(f"{name} acts on the whole batch, not on one environment")
        return value
