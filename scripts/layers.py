#!/usr/bin/env python3
"""Check that each folder of src includes only those beneath it. docs/architecture.md describes them."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"

BUILT_ON: dict[str, list[str]] = {
    "base": [],
    "platform": ["base"],
    "engine": ["base"],
    "catalog": ["engine"],
    "content": ["catalog"],
    "game": ["content"],
    "formats": ["game"],
    "media": ["game"],
    "session": ["formats"],
    "search": ["platform", "session"],
    "storage": ["formats", "platform"],
    "import": ["storage"],
    "lab": ["media", "search", "storage"],
    "agent": ["media", "search"],
    "shell": ["media", "search", "storage"],
}

# The tiers inside a layer, lowest first. Folders of one tier may include each other. "" is the layer's own folder.
TIERS: dict[str, list[str]] = {
    "engine": ["math", "input store", "collision"],
    "game": ["world", "core", "frame", "effects items monsters shops terrain traps", "levels player screens", ""],
    "formats": ["text", "level", "replay", "save", "digest"],
    "shell": ["input", "desk", "ui", "run", "editor", "menus", ""],
}


def in_reach(layer: str) -> set[str]:
    return {layer}.union(*map(in_reach, BUILT_ON[layer]))


def tier_of(path: Path) -> int:
    folder = path.parts[1] if len(path.parts) > 2 else ""
    tiers = TIERS.get(path.parts[0], [])
    return next((tier for tier, folders in enumerate(tiers) if folder in folders.split(" ")), len(tiers))


def faults() -> Iterator[str]:
    for file in sorted(SOURCE.rglob("*.[ch]pp")):
        name = file.relative_to(SOURCE)
        layer = name.parts[0]
        if layer not in BUILT_ON:
            yield f"src/{name}: add the layer '{layer}' to scripts/layers.py"
            continue
        for included in map(Path, re.findall(r'^#include "([^"]+/[^"]+)"', file.read_text("utf-8"), re.MULTILINE)):
            other = included.parts[0]
            if other not in in_reach(layer) or (other == layer and tier_of(included) > tier_of(name)):
                yield f"src/{name} may not include {included}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
