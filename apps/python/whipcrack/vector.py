"""Many environments stepped together in C++, on several threads and without the GIL."""

import copy
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from whipcrack import _checks, _info, _native, _sealed
from whipcrack.env import EpisodeState, _episode_of
from whipcrack.game import Game
from whipcrack.observations import Pixels, Symbols, _blank_pixels, _each_part
from whipcrack.tasks import EnvOptions, _reset_options, _Task

# In the order of Autoreset in src/agent/batch.hpp.
_MODES = (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP, AutoresetMode.DISABLED)
_MOST_ENVS = 65_536
_MOST_THREADS = 1024
# With fewer, waking a thread costs more than it saves.
_ENVS_WORTH_A_THREAD = 8

Flags = NDArray[np.bool_]


class WhipcrackVectorEnv(VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` gives for each `Whipcrack/` id. Given a list of seeds, it matches `SyncVectorEnv`."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 30, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        num_threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: Literal["rgb_array"] | None = None,
        **options: Unpack[EnvOptions],
    ) -> None:
        _checks.one_of("render_mode", render_mode, None, "rgb_array")
        if not isinstance(autoreset_mode, AutoresetMode):
            _checks.one_of("autoreset_mode", autoreset_mode, *(mode.value for mode in _MODES))
        self.num_envs = _checks.whole("num_envs", num_envs, 1, _MOST_ENVS)
        if num_threads is None:
            num_threads = max(1, min(_usable_cores(), self.num_envs // _ENVS_WORTH_A_THREAD))
        self.num_threads = min(_checks.whole("num_threads", num_threads, 1, _MOST_THREADS), self.num_envs)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.render_mode = render_mode

        task = _Task(options, max_episode_steps)
        self.metadata = {**self.metadata, "render_fps": 30 / task.frame_skip, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = task.observation_space()
        self.single_action_space = task.actions.space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._take_up(task, begun=False)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """As `WhipcrackEnv.reset`. One `seed` gives each environment a stream that no other seed gives to any.

        `seed` and each option may also be a list, with one for each environment. `options["reset_mask"]` picks which
        are reset.
        """
        given = dict(_reset_options(options))
        mask = self._checked_mask(given.pop("reset_mask", None))
        streams = self._streams(seed)
        each = {name: self._one_for_each(f"options[{name!r}]", value) for name, value in given.items()}
        choices = [
            self._task.choice(streams[index], {name: values[index] for name, values in each.items()})
            if wanted
            else None
            for index, wanted in enumerate(mask)
        ]
        observations, info = self._blank_report()
        self._batch.reset(choices, observations, info)
        if seed is not None and not _is_list(seed):
            super().reset(seed=_checks.whole("seed", seed, 0, 2**128))
        self._begun = True
        return observations, _info.of_some(info, mask, self._task.pack_in_info)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        if not self._begun:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset")
        if self.autoreset_mode is AutoresetMode.DISABLED and (ended := self._batch.ended()):
            raise gymnasium.error.ResetNeeded(f"environments {ended} have ended: reset them with options['reset_mask']")
        buttons = self._task.actions.held_by_each(actions, self.num_envs)
        observations, info = self._blank_report()
        rewards = np.empty(self.num_envs, np.float64)
        ends = np.empty((2, self.num_envs), np.bool_)
        final_observations, final_info = self._final or (None, None)
        any_ended = self._batch.step(buttons, observations, info, rewards, ends, final_observations, final_info)
        infos = _info.of_each(info, self._everyone.copy(), self._task.pack_in_info, any_ended)
        if self._final is not None and any_ended:
            infos.update(_final_entries(*self._final, ends[0] | ends[1], self._task.pack_in_info))
        return observations, rewards, ends[0], ends[1], infos

    def render(self) -> tuple[Pixels, ...] | None:
        if self.render_mode is None:
            gymnasium.logger.warn("render does nothing unless the environment is made with a render_mode")
            return None
        games = (self._batch.copy_episode(index).game for index in range(self.num_envs))
        return tuple(self._task.pack._draw(game, _blank_pixels(_checks.FULL_SIZE)) for game in games)

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):
            self._batch.dismiss_threads()

    def copy_game(self, index: int) -> Game:
        """One environment's game as it stands. Playing it changes nothing here."""
        episode = self._batch.copy_episode(_checks.whole("index", index, 0, self.num_envs - 1))
        return Game._of(episode.game.copy(), self._task.pack)

    def clone_state(self, index: int) -> EpisodeState:
        """As `WhipcrackEnv.clone_state`, for one environment."""
        return EpisodeState(self._task, self._batch.copy_episode(_checks.whole("index", index, 0, self.num_envs - 1)))

    def restore_state(self, index: int, state: EpisodeState) -> tuple[Any, dict[str, Any]]:
        """That environment goes on with the episode. It gives the one observation and info, not a batch of them."""
        if not self._begun:
            raise gymnasium.error.ResetNeeded("the other environments have no episode: call reset first")
        episode = _episode_of(state, self._task)
        self._batch.restore_episode(_checks.whole("index", index, 0, self.num_envs - 1), episode)
        episode = episode.copy()  # Looking at the saved one would make it large.
        observation = self._task.observe(episode, self._task.blank_observation())
        return observation, _info.of_one(episode.info(), self._task.pack_in_info)

    def reroll(self, index: int, seed: int) -> None:
        """As `WhipcrackEnv.reroll`, for one environment."""
        self._batch.reroll(_checks.whole("index", index, 0, self.num_envs - 1), _checks.game_seed(seed))

    def __deepcopy__(self, memo: dict[int, Any]) -> "WhipcrackVectorEnv":
        twin = memo[id(self)] = type(self).__new__(type(self))
        vars(twin).update(copy.deepcopy(self._attributes(), memo))
        twin._take_up(self._task, self._begun)
        for index in range(self.num_envs):
            twin._batch.restore_episode(index, self._batch.copy_episode(index))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        episodes = [self._task.stored_episode(self._batch.copy_episode(index)) for index in range(self.num_envs)]
        fields = {
            "task": self._task.stored(),
            "episodes": episodes,
            "begun": self._begun,
            "num_threads": self.num_threads,
            "autoreset_mode": self.autoreset_mode.value,
        }
        return {"state": _sealed.seal("WhipcrackVectorEnv", fields), "attributes": self._attributes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if not isinstance(state, dict) or not isinstance(state.get("attributes"), dict):
            raise _native.BadInputError("the pickle is damaged: it has no attributes")
        fields = _sealed.unseal("WhipcrackVectorEnv", state.get("state"))
        vars(self).update(state["attributes"])
        self.num_envs, self.num_threads = len(fields["episodes"]), fields["num_threads"]
        self.autoreset_mode = AutoresetMode(fields["autoreset_mode"])
        self._take_up(_Task.from_stored(fields["task"]), fields["begun"])
        for index, stored in enumerate(fields["episodes"]):
            self._batch.restore_episode(index, self._task.episode_from_stored(stored))

    def _attributes(self) -> dict[str, Any]:
        own = ("_task", "_batch", "_begun", "_reused", "_final", "_everyone")
        return {name: value for name, value in vars(self).items() if name not in own}

    def _take_up(self, task: _Task, begun: bool) -> None:
        width, height = task.size or (0, 0)
        mode = _MODES.index(self.autoreset_mode)
        self._task = task
        self._batch = _native.Batch(task.native, self.num_envs, self.num_threads, mode, width, height)
        self._begun = begun
        self._everyone = np.ones((_info.ROWS, self.num_envs), np.bool_)
        self._reused: Symbols | Pixels | None = None
        self._final = self._blank_report() if self.autoreset_mode is AutoresetMode.SAME_STEP else None
        if task.reuse_arrays:
            self._reused = task.blank_observation((self.num_envs,))

    def _blank_report(self) -> tuple[Symbols | Pixels, NDArray[np.int64]]:
        observations = self._task.blank_observation((self.num_envs,)) if self._reused is None else self._reused
        return observations, np.empty((_info.ROWS, self.num_envs), np.int64)

    def _checked_mask(self, mask: Any) -> Flags:
        if mask is None:
            return np.ones(self.num_envs, np.bool_)
        if not isinstance(mask, np.ndarray) or mask.dtype != np.bool_:
            raise TypeError(f"options['reset_mask'] must be a NumPy array of bool, not {mask!r}")
        if mask.shape != (self.num_envs,):
            raise ValueError(f"options['reset_mask'] must have the shape {(self.num_envs,)}, not {mask.shape}")
        if not self._begun and not mask.all():
            raise ValueError("options['reset_mask'] cannot leave an environment out of the first reset")
        return mask

    def _one_for_each(self, name: str, value: Any) -> list[Any]:
        if not _is_list(value):
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise ValueError(f"{name} must have one for each of the {self.num_envs} environments, not {len(value)}")
        return list(value)

    def _streams(self, seed: Any) -> list[int | None]:
        seeds = self._one_for_each("seed", seed)
        streams = [None if each is None else _checks.whole("seed", each, 0, 2**128) for each in seeds]
        if streams[0] is not None and not _is_list(seed):
            return list(np.random.SeedSequence(streams[0]).generate_state(self.num_envs, np.uint64).tolist())
        if self._begun:
            return streams
        return [int(self.np_random.integers(2**63)) if stream is None else stream for stream in streams]


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | range) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _final_entries(
    observations: Symbols | Pixels, info: NDArray[np.int64], ended: Flags, pack: str | None
) -> Mapping[str, Any]:
    each = np.full(len(ended), None, object)
    for index in np.flatnonzero(ended):
        each[index] = _each_part(lambda part, at=index: part[at].copy(), observations)
    return {
        "final_obs": each,
        "_final_obs": ended,
        "final_info": _info.of_some(info, ended, pack),
        "_final_info": ended.copy(),
    }
