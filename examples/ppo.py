"""Train PPO to find the exit in the Mines, and measure it on seeds that it never trained on.

usage: pip install ".[ppo]" && python examples/ppo.py [--steps N] [--seed N] [--out FOLDER]
       cd examples && python -m whipcrack.evaluate ppo:agent
"""

# CI checks the types without PyTorch and Stable-Baselines3, which are large.
# mypy: disable-error-code="import-not-found"

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO

import whipcrack
from whipcrack import Button, EntityField, EntityState, PlayerField, Tile
from whipcrack.agents import Policy
from whipcrack.sb3 import WhipcrackVecEnv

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
    """For a batch: the tiles and monsters around the player, the motion, and the way to an exit that is in view."""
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


class ForBaselines(WhipcrackVecEnv):
    """The Mines, with this example's options and features."""

    def __init__(self, seed: int | None = None, num_envs: int = TRAINING_ENVS, **options: Any) -> None:
        super().__init__("Whipcrack/Mines-v0", num_envs, features, **{**OPTIONS, **options})
        if seed is not None:
            self.seed(seed)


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


def new_model(envs: Any, seed: int) -> Any:
    torch.set_num_threads(1)
    return PPO(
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
        seed=seed,
        device="cpu",
    )


def train(env_id: str, run: int) -> tuple[Any, list[tuple[int, Any]]]:
    """On the benchmark's small budget. It also gives each episode's last step and achievements."""
    model = new_model(WhipcrackVecEnv(env_id, TRAINING_ENVS, features, num_threads=1), run)
    episodes: list[tuple[int, Any]] = []

    def note_endings(state: dict[str, Any], _: object) -> bool:
        episodes.extend((model.num_timesteps, state["infos"][at]["achievements"]) for at in state["dones"].nonzero()[0])
        return True

    steps_an_update = model.n_steps * TRAINING_ENVS
    return model.learn(1_000_000 // steps_an_update * steps_an_update, note_endings), episodes


def features_of_one(symbols: dict[str, NDArray[Any]]) -> Features:
    return features({name: part[None] for name, part in symbols.items()})


def policy_of(model: Any) -> Policy:
    return lambda symbols, info: model.predict(features_of_one(symbols))[0][0]


def agent(env: gymnasium.Env[Any, Any], run: int) -> Policy:
    """The benchmark's baseline, with the id's own actions and rewards."""
    assert env.spec is not None
    return policy_of(train(env.spec.id, run)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description="Train PPO in the Mines.")
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("build/ppo"), help="for the model and its quickest win")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)

    model = new_model(ForBaselines(), arguments.seed)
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
