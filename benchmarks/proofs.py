"""Makes what the benchmark keeps as proof. It needs the Python package.

usage: proofs.py levels          a way through each test level, which sets its par
       proofs.py achievements    a replay for each achievement that has none
"""

import itertools
import json
import math
import random
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from whipcrack import ACHIEVEMENTS, FULL_ACTIONS, KINDS, Button, Game, PlayerField, WhipcrackEnv, benchmark, search

ROOT = Path(__file__).resolve().parents[1]
REPLAYS = ROOT / "tests/python/achievements"
KIT = {"life": 99, "bombs": 99, "ropes": 99}


def proof_for(start: Game) -> list[tuple[int, int]]:
    first = next(filter(None, (search.route(start, frames=30_000 << doubled) for doubled in range(10))))
    buttons = benchmark.buttons_to_exit(start, search.improve(first, frames=100_000).buttons())
    return [(int(held), len(list(frames))) for held, frames in itertools.groupby(buttons or ())]


def make_proofs() -> None:
    starts = [tier.start(seed) for tier in benchmark.TIERS.values() for seed in tier.test_seeds]
    with ThreadPoolExecutor() as threads:
        proofs = zip(starts, threads.map(proof_for, starts), strict=True)
        lines = [f'"{start.seed}":{json.dumps(proof, separators=(",", ":"))}' for start, proof in proofs]
    (ROOT / "apps/python/whipcrack/proofs.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


Place = tuple[float, float]


class Hunt(NamedTuple):
    """Where to look for an achievement: near a thing of some kind, with some equipment."""

    level: int
    kind: str
    kit: dict[str, Any] = {}
    load: str | None = None
    """The kind of thing to fetch first, and carry there."""
    is_shopping: bool = False


RICH, ARMED = {"money": 900_000}, {"holding": "Shotgun"}
HUNTS = {
    "swim": Hunt(6, "Piranha"),
    "open_crate": Hunt(1, "Crate"),
    "open_chest": Hunt(1, "Chest"),
    "take_idol": Hunt(2, "GoldIdol"),
    "sell_idol": Hunt(2, "Exit", load="GoldIdol"),
    "carry_damsel": Hunt(1, "Damsel"),
    "save_damsel": Hunt(1, "Exit", load="Damsel"),
    "earn_20000": Hunt(13, "RubyBig", {"jetpack": 1}),
    "buy_item": Hunt(2, "BombBag", RICH, is_shopping=True),
    "buy_kiss": Hunt(2, "Damsel", RICH, is_shopping=True),
    "anger_shopkeeper": Hunt(2, "Shopkeeper"),
    "play_dice": Hunt(2, "Dice", RICH),
    "please_kali": Hunt(2, "SacAltarLeft", load="Damsel"),
    "anger_kali": Hunt(2, "SacAltarLeft"),
    **{f"kill_{kind.lower()}": Hunt(2, kind) for kind in ("Bat", "Snake", "Caveman")},
    "kill_spider": Hunt(2, "SpiderHang"),
    "kill_giant_spider": Hunt(2, "GiantSpiderHang", ARMED),
    "kill_skeleton": Hunt(2, "FakeBones", ARMED),
    **{f"kill_{kind.lower()}": Hunt(6, kind, ARMED) for kind in ("Zombie", "Frog", "ManTrap", "Piranha")},
    **{f"kill_{kind.lower()}": Hunt(10, kind, ARMED) for kind in ("Yeti", "UFO")},
    "kill_hawkman": Hunt(13, "Hawkman", ARMED),
    "kill_shopkeeper": Hunt(2, "Shopkeeper", ARMED),
    "kill_tomb_lord": Hunt(13, "TombLord", ARMED),
    "get_udjat_eye": Hunt(4, "LockedChest", {"holding": "Key"}),
    **{f"get_{name}": Hunt(2, name.title(), RICH) for name in ("compass", "gloves", "jetpack")},
    "get_cape": Hunt(2, "CapePickup", RICH),
    "get_ankh": Hunt(6, "Ankh", {**RICH, "black_market": 1}),
    **{f"wield_{name}": Hunt(2, name.title(), RICH) for name in ("mattock", "shotgun")},
    "reach_black_market": Hunt(5, "XMarket"),
    "reach_city_of_gold": Hunt(14, "GoldDoor", {"holding": "Sceptre", "hedjet": 1}),
}


def keep(game: Game, wanted: set[str]) -> None:
    for name in wanted & set(game.achievements()):
        game.save_replay(REPLAYS / f"{name}.txt")
        wanted.remove(name)
        print(name, game.frames, flush=True)


def nearest_starts(hunt: Hunt) -> Iterator[tuple[Game, Place, Place]]:
    """Caves that have the things, with where the load and the goal are. Those with the shortest way come first."""
    found = []
    for seed in range(600):
        game = Game(seed, hunt.level, pack=benchmark.PACK, start_with={**KIT, **hunt.kit})
        player, things = game.status.position or (0, 0), game.entities()
        loads = [(it.x, it.y) for it in things if it.kind == hunt.load] if hunt.load else [player]
        goals = [(it.x, it.y) for it in things if it.kind == hunt.kind]
        if hunt.is_shopping:
            keepers = [(it.x, it.y) for it in things if it.kind == "Shopkeeper"]
            goals = [goal for goal in goals if any(math.dist(goal, keeper) < 80 for keeper in keepers)]
        for load, goal in itertools.product(loads, goals):
            found.append((math.dist(player, load) + math.dist(load, goal), seed, load, goal))
    for _, seed, load, goal in sorted(found)[:8]:
        yield Game(seed, hunt.level, pack=benchmark.PACK, start_with={**KIT, **hunt.kit}), load, goal


def explore(name: str, wanted: set[str], start: Game, load: Place, goal: Place) -> None:
    """Go-Explore: it keeps a state for each tile and belongings, and plays at random from those nearest to the goal."""
    env = WhipcrackEnv(pack=benchmark.PACK, actions="full", frame_skip=4, achievements=True, max_frames=None)
    symbols, _ = env.reset(options={"state": start})
    needed = HUNTS[name].load or KINDS[int(symbols["player"][PlayerField.HOLDING])]
    dice = random.Random(start.seed)
    states: dict[Any, Any] = {None: env.clone_state()}
    costs: dict[Any, float] = {None: 999}
    weights = [3 if held == Button.PAY else 0.5 if held & Button.ROPE else 1 for held in FULL_ACTIONS]
    for _ in range(1000):
        cell = min(costs, key=costs.__getitem__)
        costs[cell] += 0.3
        env.restore_state(states[cell])
        for action in dice.choices(range(len(FULL_ACTIONS)), weights, k=dice.choice((2, 6))):
            for _ in range(dice.choice((1, 3, 6))):
                symbols, _, terminated, _, info = env.step(action)
                if terminated:
                    break
            if any(ACHIEVEMENTS[index] in wanted for index in info["achievements"].nonzero()[0]):
                keep(env.copy_game(), wanted)
            if terminated:
                break
        if name not in wanted:
            return
        status, held = env.copy_game().status, KINDS[int(symbols["player"][PlayerField.HOLDING])]
        x, y = status.position or (0, 0)
        cell = (x // 16, y // 16, held, info["money"] // 1000, status.bombs // 2)
        is_barred = HUNTS[name].is_shopping and info["achievements"][ACHIEVEMENTS.index("anger_shopkeeper")]
        if not terminated and not is_barred and cell not in states:
            states[cell] = env.clone_state()
            is_laden = held == needed or needed == KINDS[0]
            way = math.dist((x, y), goal) if is_laden else math.dist((x, y), load) + math.dist(load, goal) + 400
            costs[cell] = way / 16 - (info["money"] / 300 if name == "earn_20000" else 0)


def find_achievements() -> None:
    REPLAYS.mkdir(exist_ok=True)
    wanted = {name for name in ACHIEVEMENTS if not (REPLAYS / f"{name}.txt").exists()}
    for level, goal in ((4, "reach_jungle"), (8, "reach_ice_caves"), (12, "reach_temple")):
        if goal in wanted and (way := search.route(Game(1, level, pack=benchmark.PACK), frames=100_000)):
            keep(way, wanted)
    if "win" in wanted and (way := search.win(Game(1, 14, pack=benchmark.PACK), frames=1_500_000)):
        keep(way, wanted)
    dark = (Game(seed, 3, pack=benchmark.PACK) for seed in itertools.count())
    if "finish_in_darkness" in wanted and (
        way := search.route(next(it for it in dark if it.status.dark), frames=99_000)
    ):
        keep(way, wanted)
    for goal, hunt in HUNTS.items():
        for start in nearest_starts(hunt) if goal in wanted else ():
            if goal in wanted:
                explore(goal, wanted, *start)
    print("not found:", *sorted(wanted))


if __name__ == "__main__":
    commands = {"levels": make_proofs, "achievements": find_achievements}
    if len(sys.argv) != 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]]()
