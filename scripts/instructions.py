#!/usr/bin/env python3
"""Print how many instructions a step of some replays takes on average, by Valgrind's count.

usage: instructions.py ENGINE PACK REPLAY...
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path


def number_after(label: str, text: str) -> int:
    found = re.search(rf"(?m)^{label}: (\d+)", text)
    if found is None or int(found[1]) == 0:
        sys.exit(f"nothing was counted: there is no {label}. The engine must have its symbols, and the replay frames")
    return int(found[1])


def instructions_and_frames(engine: str, pack: str, replay: str) -> tuple[int, int]:
    with tempfile.TemporaryDirectory() as folder:
        counts = Path(folder) / "counts"
        valgrind = ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={counts}"]
        command = [*valgrind, "--toggle-collect=whipcrack::step(*", engine, "replay", replay, "--pack", pack]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(done.stderr)
        return number_after("summary", counts.read_text()), number_after("frames", done.stdout)


def main(words: list[str]) -> None:
    if len(words) < 3:
        sys.exit(__doc__)
    engine, pack, *replays = words
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counted = list(pool.map(partial(instructions_and_frames, engine, pack), replays))
    print(sum(instructions for instructions, _ in counted) // sum(frames for _, frames in counted))


if __name__ == "__main__":
    main(sys.argv[1:])
