#!/usr/bin/env python3
"""Run clang-tidy on the sources of a build folder that the `lint` preset has configured.

usage: tidy.py BUILD_FOLDER [PATH ...]      only batches with sources under those paths, if any are given
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Command = dict[str, str]


def sources_of(command: Command) -> list[Path]:
    file = Path(command["file"])
    if file.parent.name != "Unity":
        return [file]
    return [Path(source) for source in re.findall(r'#include "(.*)"', file.read_text())]


def findings(command: Command) -> str:
    words = shlex.split(command["command"])
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--checks=-bugprone-suspicious-include"]
    done = subprocess.run(
        ["clang-tidy-22", *options, command["file"], "--", *words[1 : words.index("-o")]],
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode == 0:
        return ""
    return done.stdout or done.stderr or f"clang-tidy ended with status {done.returncode} on {command['file']}\n"


def main(arguments: list[str]) -> int:
    if not arguments:
        sys.exit(__doc__)
    wanted = [Path(path).resolve() for path in arguments[1:]] or [ROOT / "apps", ROOT / "src", ROOT / "tests"]
    work = [
        command
        for command in json.loads(Path(arguments[0], "compile_commands.json").read_text())
        if any(source.is_relative_to(path) for source in sources_of(command) for path in wanted)
    ]
    if not work:
        sys.exit("the build has no such sources")
    work.sort(key=lambda command: -len(sources_of(command)))
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for report in pool.map(findings, work):
            print(report, end="", flush=True)
            failed += bool(report)
    files = sum(len(sources_of(command)) for command in work)
    print(f"clang-tidy: {files} files in {len(work)} units, {failed} with findings")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
