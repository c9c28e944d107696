"""Train PPO to find the exit in the Mines, and measure it on seeds that it never trained on.

usage: pip install ".[ppo]" && python examples/ppo.py [--steps N] [--seed N] [--out FOLDER]
"""

# CI checks the types without PyTorch and Stable-Baselines3, which are large.
# mypy: allow-subclassing-any, disable-error-code="import-not-found"

import argparse
import functools
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

import whipcrack
from whipcrack import Button, EntityField, EntityState, PlayerField, Tile

ACTIONS = [
    Button.RUN | Button.LEFT,
    Button.RUN | Button.RIGHT,
    Button.RUN | Button.JUMP | Button.LEFT,
    Button.RUN | Button.JUMP | Button.RIGHT,
    Button.LEFT,
    Button.RIGHT,
    Button.UP,
    Button.DOWN,
    Button.ATTACK,
]
OPTIONS: dict[str, Any] = {
    "actions": ACTIONS,
    "frame_skip": 4,
    "max_frames": 1800,
    "rewards": whipcrack.Rewards(exit=3, depth=0, progress=0.05, damage=-0.1, death=-0.2),
    "num_threads": 1,
}
TRAINING_ENVS = 128
TEST_EPISODES = 400

ROWS, COLUMNS = np.arange(-2, 6), np.arange(-6, 7)
MONSTERS = [
    whipcrack.KINDS.index(name)
    for name in ("Snake", "Bat", "Spider", "SpiderHang", "GiantSpider", "GiantSpiderHang", "Caveman", "Skeleton")
]
# The planes: solid, climbable, harmful, and the exit.
PLANES = np.zeros((len(Tile), 4), np.float32)
PLANES[Tile.WALL :, 0] = PLANES[Tile.UNSEEN, 0] = 1
PLANES[[Tile.LADDER, Tile.LADDER_TOP, Tile.ROPE], 1] = 1
PLANES[[Tile.SPIKES, Tile.ARROW_TRAP_LEFT, Tile.ARROW_TRAP_RIGHT], 2] = 1
PLANES[Tile.EXIT, 3] = 1
FLAGS = [PlayerField.FACING, PlayerField.ON_GROUND, PlayerField.CLIMBING, PlayerField.HANGING, PlayerField.JUMP_HELD]

Features = NDArray[np.float32]


def features(symbols: dict[str, NDArray[Any]]) -> Features:
    """For a batch: the tiles and monsters around the player, his motion, and the way to an exit that is in view."""
    tiles, entities, player = symbols["tiles"], symbols["entities"][:, :12], symbols["player"]
    envs = np.arange(len(tiles))
    cell, within_cell = np.divmod(player[:, [PlayerField.X, PlayerField.Y]], 16)
    column, row = cell.astype(int).T
    rows = np.clip(row[:, None] + ROWS, 0, tiles.shape[1] - 1)
    columns = np.clip(column[:, None] + COLUMNS, 0, tiles.shape[2] - 1)
    planes = PLANES.take(tiles[envs[:, None, None], rows[:, :, None], columns[:, None, :]], axis=0)

    offsets = (entities[..., [EntityField.X, EntityField.Y]] + within_cell[:, None]) // 16 - (COLUMNS[0], ROWS[0])
    threats = np.isin(entities[..., EntityField.KIND], MONSTERS) & (
        entities[..., EntityField.STATE] != EntityState.DEAD
    )
    threats &= ((offsets >= 0) & (offsets < (len(COLUMNS), len(ROWS)))).all(axis=2)
    x, y = offsets[threats].astype(int).T
    planes[threats.nonzero()[0], y, x, 2] = 1

    exits = tiles.reshape(len(tiles), -1) == Tile.EXIT
    exit_row, exit_column = np.divmod(exits.argmax(axis=1), tiles.shape[2])
    across, down = exit_column - column, exit_row - row
    way = np.stack([np.sign(across), across / 4, down / 4, down == 0, (across == 0) & (down == 0)], axis=1)
    motion = player[:, [PlayerField.VX, PlayerField.VY]] / 3
    parts = [planes.reshape(len(tiles), -1), 2 * way * exits.any(axis=1)[:, None], within_cell / 8 - 1, motion]
    return np.concatenate([*parts, player[:, FLAGS]], axis=1, dtype=np.float32)


def one_for_each(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Gymnasium's `info` has an array for each key, and Stable-Baselines3's a dictionary for each environment."""
    keys = [key for key in info if not key.startswith(("_", "final_"))]
    return [dict(zip(keys, row, strict=True)) for row in zip(*(info[key].tolist() for key in keys), strict=True)]


class ForBaselines(VecEnv):
    """The native batch as Stable-Baselines3's own vector interface. It gives what `DummyVecEnv` would."""

    def __init__(self, seed: int | None = None, num_envs: int = TRAINING_ENVS, **options: Any) -> None:
        settings = {**OPTIONS, **options, "autoreset_mode": "SameStep"}
        self.envs = cast(Any, gymnasium.make_vec("Whipcrack/Mines-v0", num_envs, **settings))
        space = gymnasium.spaces.Box(-32, 32, features(self.envs.reset()[0]).shape[1:])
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
        if seed is not None:
            self.seed(seed * num_envs)

    def reset(self) -> Features:
        names = {name for options in self._options for name in options}
        options = {name: [each.get(name) for each in self._options] for name in names}
        symbols, info = self.envs.reset(seed=self._seeds, options=options)
        self.reset_infos = one_for_each(info)
        self._reset_seeds()
        self._reset_options()
        return features(symbols)

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Features, NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        symbols, rewards, terminated, truncated, info = self.envs.step(self.actions)
        dones = terminated | truncated
        infos = one_for_each(info)
        if dones.any():
            ended, last_infos = np.flatnonzero(dones), one_for_each(info["final_info"])
            last = features({name: np.stack([info["final_obs"][index][name] for index in ended]) for name in symbols})
            for index, observation in zip(ended, last, strict=True):
                self.reset_infos[index] = infos[index]
                infos[index] = {**last_infos[index], "terminal_observation": observation}
        for each, timed_out in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            each["TimeLimit.truncated"] = timed_out
        return features(symbols), rewards.astype(np.float32), dones, infos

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


def evaluate(policy: Callable[[Features], NDArray[Any]], best_replay: Path | None = None) -> str:
    """Plays each of the first test seeds once, and gives the cells of a table's row."""
    envs = whipcrack.WhipcrackVectorEnv(TEST_EPISODES, levels=(1, 2, 3, 4), seeds="test", **OPTIONS)
    symbols, info = envs.reset(seed=0, options={"seed": whipcrack.TEST_SEEDS[:TEST_EPISODES]})
    playing = np.ones(TEST_EPISODES, bool)
    returns, depths, wins = np.zeros((3, TEST_EPISODES))
    while playing.any():
        symbols, rewards, terminated, truncated, info = envs.step(policy(features(symbols)))
        returns += rewards * playing
        ended = playing & (terminated | truncated)
        if best_replay and not wins.any() and (ended & info["is_success"]).any():
            envs.copy_game(int(np.argmax(ended & info["is_success"]))).save_replay(best_replay)
        depths[ended], wins[ended] = info["depth"][ended], info["is_success"][ended]
        playing &= ~ended
    return f"{returns.mean():.2f} | {depths.mean():.1f} | {wins.mean():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Train PPO in the Mines.")
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("build/ppo"), help="for the model and its quickest win")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)

    envs = ForBaselines()
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.98,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [96, 64], "activation_fn": torch.nn.ReLU},
        seed=arguments.seed,
        device="cpu",
    )
    # PPO has given environment i the seed + i, so runs with neighbouring seeds would share most of their caves.
    envs.seed(arguments.seed * TRAINING_ENVS)
    dice = np.random.default_rng(arguments.seed)
    print("| Steps | CPU seconds | Return | Rows descended | Exits |\n|---|---|---|---|---|")
    print(f"| Random play | | {evaluate(lambda batch: dice.integers(len(ACTIONS), size=len(batch)))} |", flush=True)
    for share in (0.1, 0.15, 0.25, 0.25, 0.25):
        model.learn(int(arguments.steps * share), reset_num_timesteps=False)
        score = evaluate(lambda batch: model.predict(batch)[0], arguments.out / "win.txt")
        print(f"| {model.num_timesteps:,} | {time.process_time():.0f} | {score} |", flush=True)
    model.save(arguments.out / "model.zip")


if __name__ == "__main__":
    main()
