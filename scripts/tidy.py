#!/usr/bin/env python3
"""Run clang-tidy on the sources of a configured build folder.

usage: tidy.py BUILD_FOLDER [PATH ...]      only sources under those paths, if any are given

Most of clang-tidy's time goes on library headers, so sources that share a layer and flags are checked as one unit.
A unit that does not compile, as when two files each have a private function of one name, is split and tried again.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BATCH_SIZE = 48
CHEAP_CHECK = "cppcoreguidelines-avoid-goto"
FOREIGN_CODE = {ROOT / "src/content/stb.cpp"}

Flags = tuple[str, ...]


def flags_of(command: str) -> Flags:
    """A compile command less its compiler, its files and what only GCC knows."""
    words = shlex.split(command)
    return tuple(word for word in words[1 : words.index("-o")] if word not in ("-flto", "-ffat-lto-objects"))


def private_names(source: Path) -> set[str]:
    """Roughly what the file declares in its unnamed namespaces."""
    blocks = re.findall(r"(?ms)^namespace \{$(.*?)^\}  // namespace$", source.read_text())
    return {name for block in blocks for name in re.findall(r"(?m)^[\w\[][^(={\n]*?\b(\w+)(?:\(| ?\{| =| : )", block)}


def without_clashes(sources: list[Path]) -> list[list[Path]]:
    units: list[tuple[list[Path], set[str]]] = []
    for source in sorted(sources):
        names = private_names(source)
        unit = next((unit for unit in units if len(unit[0]) < BATCH_SIZE and unit[1].isdisjoint(names)), None)
        if unit is None:
            units.append(([source], names))
        else:
            unit[0].append(source)
            unit[1].update(names)
    return [members for members, _ in units]


def batches(build: Path, wanted: list[Path]) -> list[tuple[list[Path], Flags]]:
    groups: dict[tuple[tuple[str, ...], Flags], list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source not in FOREIGN_CODE and any(source.is_relative_to(path) for path in wanted):
            groups[source.relative_to(ROOT).parts[:2], flags_of(entry["command"])].append(source)
    units = [(unit, flags) for (_, flags), sources in groups.items() for unit in without_clashes(sources)]
    return sorted(units, key=lambda unit: -len(unit[0]))


def clang_tidy(sources: list[Path], flags: Flags, *options: str) -> subprocess.CompletedProcess[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{source}"  // NOLINT\n' for source in sources)
        unit.flush()
        command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options, unit.name]
        return subprocess.run([*command, "--", *flags], capture_output=True, text=True, errors="replace", check=False)


def findings(sources: list[Path], flags: Flags) -> str:
    if len(sources) > 1:
        errors = clang_tidy(sources, flags, f"--checks=-*,{CHEAP_CHECK}").stdout
        if "[clang-diagnostic-error" in errors:
            blamed = [source for source in sources if re.search(rf"{re.escape(str(source))}:\d+:\d+: error", errors)]
            apart = blamed if 0 < len(blamed) < len(sources) else sources[: len(sources) // 2]
            return findings(apart, flags) + findings([source for source in sources if source not in apart], flags)
    done = clang_tidy(sources, flags)
    if done.returncode == 0:
        return ""
    return done.stdout or done.stderr or f"clang-tidy ended with status {done.returncode} on {sources}\n"


def main(arguments: list[str]) -> int:
    if not arguments:
        sys.exit(__doc__)
    wanted = [Path(path).resolve() for path in arguments[1:]] or [ROOT / "apps", ROOT / "src", ROOT / "tests"]
    work = batches(Path(arguments[0]), wanted)
    if not work:
        sys.exit("the build has no such sources")
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for report in pool.map(lambda batch: findings(*batch), work):
            print(report, end="", flush=True)
            failed += bool(report)
    print(f"clang-tidy: {sum(len(sources) for sources, _ in work)} files in {len(work)} units, {failed} with findings")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
