"""Behaviour cloning: PPO's network and features, trained to press what the search pressed.

usage: pip install ".[ppo]" && cd examples && python -m whipcrack.evaluate cloning:agent
"""

# CI checks the types without PyTorch, which is large.
# mypy: disable-error-code="import-not-found"

import itertools
import tempfile
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from ppo import Features, features, features_of_one

from whipcrack import demos
from whipcrack.agents import Policy

SEARCH_SHARE = 0.8
LEVELS_AT_A_TIME = 8
SEEDS_FOR_EACH_RUN = 100_000


def lessons(run: int, until: float) -> tuple[Features, NDArray[np.int8]]:
    """Searches training levels until that CPU time. It gives each frame's features and buttons."""
    seen, pressed, first_seed = [], [], run * SEEDS_FOR_EACH_RUN
    while time.process_time() < until:
        with tempfile.TemporaryDirectory() as folder:
            demos.make(folder, LEVELS_AT_A_TIME, first_seed=first_seed, frames=80_000, progress=False)
            for episode in demos.load(folder):
                seen.append(features(episode.observations)[:-2])
                # The search lets go of a key for a frame to press it anew, and the agent holds its keys for four.
                pressed.append(episode.actions[:-1] | episode.actions[1:])
                first_seed = episode.seed + 1
    return np.concatenate(seen), np.concatenate(pressed)


def train(run: int, cpu_seconds: float) -> Policy:
    """The time covers the search as well as the learning."""
    torch.set_num_threads(1)
    torch.manual_seed(run)
    start = time.process_time()
    seen, pressed = lessons(run, start + SEARCH_SHARE * cpu_seconds)
    actions, choices = np.unique(pressed, axis=0, return_inverse=True)
    inputs, targets = torch.from_numpy(seen), torch.from_numpy(choices.ravel())
    layers = [[torch.nn.Linear(*sides), torch.nn.ReLU()] for sides in itertools.pairwise((seen.shape[1], 96, 64))]
    network = torch.nn.Sequential(*itertools.chain(*layers), torch.nn.Linear(64, len(actions)))
    optimiser = torch.optim.AdamW(network.parameters(), 1e-3, weight_decay=0.3)
    while time.process_time() < start + cpu_seconds:
        batch = torch.randint(len(inputs), (512,))
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(network(inputs[batch]), targets[batch]).backward()
        optimiser.step()

    def policy(symbols: Any, info: dict[str, Any]) -> Any:
        with torch.no_grad():
            odds = network(torch.from_numpy(features_of_one(symbols)))[0].softmax(0)
        return actions[int(torch.multinomial(odds, 1))]

    return policy


class Agent:
    options = {"actions": "buttons"}

    def __init__(self, cpu_seconds: float) -> None:
        self._cpu_seconds = cpu_seconds

    def __call__(self, env: gymnasium.Env[Any, Any], run: int) -> Policy:
        return train(run, self._cpu_seconds)


agent = Agent(cpu_seconds=150)
