"""The benchmark's baselines that need no training.

An agent is a function of the environment and the run's number. It gives a policy: a function from an observation and
its info to an action. An agent's `options`, if it has any, change how its environment is observed and controlled.
"""

from collections.abc import Callable, Iterator
from typing import Any, cast

import gymnasium
import numpy as np

from whipcrack import search as searches
from whipcrack.actions import FULL_ACTIONS, Button, flags_of
from whipcrack.env import WhipcrackEnv
from whipcrack.observations import PlayerField, Symbols, Tile

Policy = Callable[[Any, dict[str, Any]], Any]
Agent = Callable[[gymnasium.Env[Any, Any], int], Policy]


def random(env: gymnasium.Env[Any, Any], run: int) -> Policy:
    env.action_space.seed(run)
    return lambda observation, info: env.action_space.sample()


class Scripted:
    """It runs to and fro, jumps at what is in its way, bombs the floor when it gets no deeper, and takes any exit."""

    _PATIENCE_FRAMES = 450
    _FUSE_FRAMES = 120

    def __init__(self, env: gymnasium.Env[Any, Any], run: int) -> None:
        self._dice = np.random.default_rng(run)
        self._way = 1
        self._progress: tuple[int, int] | None = None
        self._since = 0
        self._bombed = -self._FUSE_FRAMES

    def __call__(self, symbols: Symbols, info: dict[str, Any]) -> int:
        now = info["frames"]
        if now == 0 or self._progress != (info["level"], info["depth"]):
            self._progress, self._since = (info["level"], info["depth"]), now
        if now == 0:
            self._bombed = -self._FUSE_FRAMES
        return FULL_ACTIONS.index(Button.RUN | self._buttons(symbols, now))

    def _buttons(self, symbols: Symbols, now: int) -> Button:
        player, tiles = symbols["player"], np.pad(symbols["tiles"], 2, constant_values=Tile.WALL)
        column, row = np.clip(player[[PlayerField.X, PlayerField.Y]] // 16, 0, (20, 15)).astype(int) + 2
        if tiles[row, column] == Tile.EXIT:
            return Button.UP
        if now - self._since > self._PATIENCE_FRAMES and player[PlayerField.BOMBS] and player[PlayerField.ON_GROUND]:
            self._since = self._bombed = now
            return Button.BOMB | Button.DOWN
        exits = np.flatnonzero(tiles[row] == Tile.EXIT)
        is_walled = (tiles[row - 2 : row + 1, column + self._way] >= Tile.WALL).all()
        if len(exits):
            self._way = 1 if exits[0] > column else -1
        elif now - self._bombed > self._FUSE_FRAMES and (is_walled or self._dice.random() < 0.02):
            self._way = -self._way
        side = Button.RIGHT if self._way > 0 else Button.LEFT
        is_blocked = tiles[row, column + self._way] >= Tile.WALL or tiles[row, column + self._way] == Tile.SPIKES
        is_rising = player[PlayerField.JUMP_HELD] and player[PlayerField.VY] < 0
        if is_rising or (is_blocked and not player[PlayerField.JUMP_HELD]):
            return side | Button.JUMP
        return side | (Button.ATTACK if self._dice.random() < 0.2 else Button.NONE)


class Search:
    """It plans each level on a copy of the game, so it knows all that will happen. It seeks only the exit."""

    options = {"actions": "buttons", "frame_skip": 1}
    _FRAMES_TRIED = (60_000, 3_000_000)

    def __init__(self, env: gymnasium.Env[Any, Any], run: int) -> None:
        self._env = cast(WhipcrackEnv, env.unwrapped)
        self._run = run
        self._level = 0
        self._plan: Iterator[Button] = iter(())

    def __call__(self, observation: Any, info: dict[str, Any]) -> Any:
        if info["frames"] == 0 or info["level"] != self._level:
            game = self._env.copy_game()
            ways = (searches.route(game, frames=frames, seed=self._run) for frames in self._FRAMES_TRIED)
            self._level, self._plan = info["level"], iter(next(filter(None, ways), game).buttons()[game.frames :])
        return flags_of(next(self._plan, Button.NONE))


BASELINES: dict[str, Agent] = {"random": random, "scripted": Scripted, "search": Search}
