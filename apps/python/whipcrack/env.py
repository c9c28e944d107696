"""The Gymnasium environment."""

import copy
from typing import Any, Literal

import gymnasium
from typing_extensions import Unpack

from whipcrack import _checks, _info, _native, _sealed
from whipcrack._window import Window
from whipcrack.game import Game
from whipcrack.observations import Pixels, _blank_pixels
from whipcrack.tasks import EnvOptions, _reset_options, _Task


class EpisodeState:
    """An episode at one step, from `WhipcrackEnv.clone_state`. It never changes, and it can be pickled."""

    def __init__(self, task: _Task, episode: _native.Episode) -> None:
        self._task = task
        self._episode = episode

    @property
    def game(self) -> Game:
        """A copy of its game."""
        return Game._of(self._episode.game.copy(), self._task.pack)

    def _episode_for(self, task: _Task) -> _native.Episode:
        if task is self._task:
            return self._episode
        if _rules_of(task) != _rules_of(self._task):
            raise ValueError("the state is from an environment with other options")
        if task.pack.hash == self._task.pack.hash:
            return self._episode
        if self.game._brought_to(task.pack).pack is not task.pack:
            raise ValueError(f"the state is from an environment with other options: its pack is {self._task.pack}")
        return task.episode_from_stored(self._task.stored_episode(self._episode))

    def __deepcopy__(self, memo: dict[int, Any]) -> "EpisodeState":
        return self

    def __getstate__(self) -> bytes:
        fields = {"task": self._task.stored(), "episode": self._task.stored_episode(self._episode)}
        return _sealed.seal("EpisodeState", fields)

    def __setstate__(self, state: bytes) -> None:
        fields = _sealed.unseal("EpisodeState", state)
        self._task = _Task.from_stored(fields["task"])
        self._episode = self._task.episode_from_stored(fields["episode"]).copy()  # A copy is smaller.


class WhipcrackEnv(gymnasium.Env[Any, Any]):
    """What `gymnasium.make` gives for each `Whipcrack/` id. See docs/python.md."""

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 30}
    _window: Window | None

    def __init__(
        self, *, render_mode: Literal["human", "rgb_array"] | None = None, **options: Unpack[EnvOptions]
    ) -> None:
        _checks.one_of("render_mode", render_mode, None, "human", "rgb_array")
        task = _Task(options)
        self._take_up(task, _native.Episode.start(task.native))
        self._has_stream = False
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": 30 / task.frame_skip}
        self.observation_space = task.observation_space()
        self.action_space = task.actions.space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """`seed` decides which of the environment's seeds are drawn from now on.

        `options` may instead name the game's own `"seed"`, a `"level"`, or a `Game` as the `"state"` to start from.
        """
        stream = None if seed is None else _checks.whole("seed", seed, 0, 2**128)
        if stream is None and not self._has_stream:
            stream = int(self.np_random.integers(2**63))
        choice = self._task.choice(stream, _reset_options(options))
        super().reset(seed=None if seed is None else stream)
        self._episode.reset(choice)
        self._has_stream = True
        return self._report()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if self._episode.over:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset")
        reward, terminated, truncated = self._episode.step(self._task.actions.held(action))
        observation, info = self._report()
        if self._reused is not None and (terminated or truncated):
            observation = copy.deepcopy(observation)  # Wrappers keep it across the reset.
        return observation, reward, terminated, truncated, info

    def render(self) -> Pixels | None:
        if self.render_mode is None:
            gymnasium.logger.warn("render does nothing unless the environment is made with a render_mode")
            return None
        picture = self._task.pack._draw(self._live_game, _blank_pixels(_checks.FULL_SIZE))
        if self.render_mode == "rgb_array":
            return picture
        self._window = self._window or Window()
        self._window.show(picture, self.metadata["render_fps"])
        return None

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
            self._window = None

    def copy_game(self) -> Game:
        """The game as it stands, to inspect, to save as a replay, or to reset into. Playing it changes nothing here."""
        return Game._of(self._live_game.copy(), self._task.pack)

    def clone_state(self) -> EpisodeState:
        """All that decides what comes next: the game, the frames left, the rewards' records and the seeds to come."""
        return EpisodeState(self._task, self._episode.copy())

    def restore_state(self, state: EpisodeState) -> tuple[Any, dict[str, Any]]:
        """Goes on with that episode, and gives its observation and info."""
        self._episode.restore(_episode_of(state, self._task))
        self._has_stream = True
        return self._report()

    def reroll(self, seed: int) -> None:
        """From the next step of this episode on, chance goes another way, which `seed` alone decides."""
        self._episode.reroll(_checks.game_seed(seed))

    def __getstate__(self) -> dict[str, Any]:
        own = ("_task", "_episode", "_live_game", "_reused", "_window", "_has_stream")
        attributes = {name: value for name, value in vars(self).items() if name not in own}
        return {"state": self.clone_state(), "has_stream": self._has_stream, "attributes": attributes}

    def __setstate__(self, state: dict[str, Any]) -> None:
        try:
            vars(self).update(state["attributes"], _has_stream=state["has_stream"])
            self._take_up(state["state"]._task, state["state"]._episode.copy())
        except (KeyError, TypeError, AttributeError) as error:
            raise _native.BadInputError(f"the pickle is damaged: {error!r}") from None

    def _take_up(self, task: _Task, episode: _native.Episode) -> None:
        self._task = task
        self._episode = episode
        self._live_game = episode.game
        self._reused = task.blank_observation() if task.reuse_arrays else None
        self._window = None

    def _report(self) -> tuple[Any, dict[str, Any]]:
        observation = self._task.blank_observation() if self._reused is None else self._reused
        self._task.observe(self._episode, observation)
        info = _info.of_one(self._episode.info(), self._task.pack_in_info)
        if self.render_mode == "human":
            self.render()
        return observation, info


def _episode_of(state: EpisodeState, task: _Task) -> _native.Episode:
    if not isinstance(state, EpisodeState):
        raise TypeError(f"restore_state takes what clone_state gives, not {state!r}")
    return state._episode_for(task)


def _rules_of(task: _Task) -> dict[str, Any]:
    """What an episode carries with it. How it is observed and controlled may differ."""
    free = ("obs_type", "size", "actions", "reuse_arrays")
    rules = {name: value for name, value in task.plain.items() if name not in free}
    return {**rules, "seeds": task.seeds, "level": task.level}
