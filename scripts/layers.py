#!/usr/bin/env python3
"""Check that each folder of src includes only the layers beneath it. docs/architecture.md describes them."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

BUILT_ON: dict[str, list[str]] = {
    "platform": [],
    "engine": [],
    "content": ["engine"],
    "game": ["content"],
    "formats": ["game", "platform"],
    "media": ["game"],
    "agent": ["formats", "media"],
    "shell": ["formats", "media"],
    "lab": ["shell"],
    "import": ["shell"],
}


def in_reach(layer: str) -> set[str]:
    return {layer}.union(*map(in_reach, BUILT_ON[layer]))


def faults() -> Iterator[str]:
    for file in sorted((ROOT / "src").rglob("*.[ch]pp")):
        name = file.relative_to(ROOT)
        layer = name.parts[1]
        if layer not in BUILT_ON:
            yield f"{name}: add the layer '{layer}' to scripts/layers.py"
            continue
        for included in re.findall(r'^#include "([^/"]+)/', file.read_text(encoding="utf-8"), re.MULTILINE):
            if included not in in_reach(layer):
                yield f"{name}: {layer} may not include {included}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
