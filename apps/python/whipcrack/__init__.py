"""Spelunky Classic 1.1 for agents. Importing this registers the `Whipcrack/` environments with Gymnasium.

Whipcrack is unofficial and not for sale. Spelunky is by Derek Yu and Mossmouth.
"""

import importlib.metadata

import gymnasium

from whipcrack import benchmark, search, wrappers
from whipcrack._info import ACHIEVEMENTS
from whipcrack._native import BadInputError
from whipcrack.actions import FULL_ACTIONS, MOVEMENT_ACTIONS, STANDARD_ACTIONS, Button
from whipcrack.env import EpisodeState, WhipcrackEnv
from whipcrack.game import Entity, Game, Status
from whipcrack.observations import KINDS, EntityField, EntityState, PlayerField, Tile
from whipcrack.packs import Pack
from whipcrack.pool import Pool
from whipcrack.tasks import TEST_SEEDS, TRAIN_SEEDS, EnvOptions, Rewards
from whipcrack.text import TextEnv
from whipcrack.vector import WhipcrackVectorEnv

__version__ = importlib.metadata.version("whipcrack")

__all__ = [
    "ACHIEVEMENTS",
    "FULL_ACTIONS",
    "KINDS",
    "MOVEMENT_ACTIONS",
    "STANDARD_ACTIONS",
    "TEST_SEEDS",
    "TRAIN_SEEDS",
    "BadInputError",
    "Button",
    "Entity",
    "EntityField",
    "EntityState",
    "EnvOptions",
    "EpisodeState",
    "Game",
    "Pack",
    "PlayerField",
    "Pool",
    "Rewards",
    "Status",
    "TextEnv",
    "Tile",
    "WhipcrackEnv",
    "WhipcrackVectorEnv",
    "benchmark",
    "search",
    "wrappers",
]


def _register() -> None:
    environments: dict[str, EnvOptions] = {
        "Mines": {"levels": (1, 2, 3, 4)},
        "Jungle": {"levels": (5, 6, 7, 8)},
        "Ice": {"levels": (9, 10, 11, 12)},
        "Temple": {"levels": (13, 14, 15)},
        "Olmec": {"levels": 16, "max_frames": 18_000},
        "Full": {"levels": 1, "max_levels": None, "max_frames": 108_000},
        "Level": {"levels": ()},
    }
    options_by_id = {f"Whipcrack/{name}-v0": options for name, options in environments.items()}
    options_by_id |= {tier.id: tier.options for tier in benchmark.TIERS.values()}
    for name, options in options_by_id.items():
        gymnasium.register(
            name,
            entry_point="whipcrack:WhipcrackEnv",
            vector_entry_point="whipcrack:WhipcrackVectorEnv",
            kwargs=dict(options),
        )


_register()
