"""The command line and the report."""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

from .building import Build, BuildError
from .driver import Driver
from .ledger import Ledger
from .numbers import Change, Number, find_numbers
from .survivors import NO_SCENE, listing, reasons_in
from .trials import Catch, survey, try_change

SURVIVORS = Path(__file__).with_name("survivors.txt")
ORIGINAL = Path(__file__).resolve().parents[3] / "shared/original"


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Change each number in the rules' tables and constants, and see whether a scene fails."
    )
    parser.add_argument(
        "scenes", nargs="*", type=Path, metavar="SCENE", help="only say which listed survivors these scenes catch"
    )
    parser.add_argument("--only", type=pattern, metavar="REGEX", help="with scenes: try these numbers, listed or not")
    parser.add_argument("--no-build", action="store_true", help="use the rules as this command last built them")
    parser.add_argument("--update", action="store_true", help=f"rewrite {SURVIVORS.name}, keeping its reasons")
    options = parser.parse_args(arguments)
    if options.scenes and options.update:
        parser.error("--update needs all the scenes, so name none")
    if options.only and not options.scenes:
        parser.error("--only needs a scene")
    if missing := [scene for scene in options.scenes if not scene.is_file()]:
        parser.error(f"there is no file {missing[0]}")
    return options


def measure(numbers: list[Number], scenes: list[Path], build: Build, ledger: Ledger) -> dict[int, Catch]:
    driver = Driver(build.driver, ORIGINAL if ORIGINAL.is_dir() else None)
    catches: dict[int, Catch] = {}
    try:
        records = survey(scenes, driver, ledger)
        for scene in scenes:
            if scene not in records:
                print(f"left out, as it needs {ORIGINAL}: {scene}", file=sys.stderr)
            elif not records[scene].passes:
                print(f"left out, as it fails with nothing changed: {scene}", file=sys.stderr)
        print(f"{len(numbers)} numbers, {len(scenes)} scenes", flush=True)
        for change in Change:
            catches |= try_change(change, [it for it in numbers if it.index not in catches], records, driver)
            print(f"{len(catches)} caught ({len(catches) / len(numbers):.1%}) after {change.value}", flush=True)
    finally:
        ledger.save()
        driver.close()
    print(f"{driver.plays} plays took {driver.seconds:.0f} s of processor time")
    return catches


def table_of(numbers: list[Number], catches: dict[int, Catch]) -> str:
    return "".join(
        f"{numbers[index].key}\t{catch.change.value}\t{catch.scene.stem}\t{catch.outcome.value}\n"
        for index, catch in sorted(catches.items())
    )


def try_scenes(numbers: list[Number], scenes: list[Path], only: re.Pattern[str] | None, build: Build) -> None:
    """Writes no file, so any number of these can run at once."""
    listed = reasons_in(SURVIVORS.read_text("utf-8"))
    chosen = [it for it in numbers if (only.search(it.key) if only else it.key in listed)]
    catches = measure(chosen, scenes, build, Ledger(None, build.stamp)) if chosen else {}
    print(table_of(numbers, catches), end="")
    if only:
        print("".join(f"{it.key}\tnot caught\n" for it in chosen if it.index not in catches), end="")
    if not chosen:
        print("there is no such number to try", file=sys.stderr)


def report_catches(numbers: list[Number], catches: dict[int, Catch], file: Path) -> None:
    file.write_text(table_of(numbers, catches), "utf-8")
    outcomes = Counter(catch.outcome.value for catch in catches.values())
    print("the scene", ", ".join(f"{outcome} for {count}" for outcome, count in outcomes.most_common()), f"({file})")


def report_survivors(keys: list[str], update: bool) -> bool:
    """Whether the list has them all."""
    reasons = reasons_in(SURVIVORS.read_text("utf-8"))
    print(f"{len(keys)} not caught ({SURVIVORS})")
    for reason, count in Counter(reasons.get(key, NO_SCENE) for key in keys).most_common():
        print(f"{count:5} {reason}")
    if update:
        SURVIVORS.write_text(listing(keys, reasons), "utf-8")
        return True
    unlisted = [key for key in keys if key not in reasons]
    for key in unlisted:
        print(f"not caught, and not listed: {key}")
    for key in sorted(reasons.keys() - keys):
        print(f"listed, but caught or gone: {key}")
    return not unlisted


def main(arguments: list[str], project: Path) -> int:
    options = parse(arguments)
    build = Build(project / "build/mutation")
    try:
        if not (options.no_build and build.stamp):
            build.update(project)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    numbers = find_numbers(build.sources)
    if options.scenes:
        try_scenes(numbers, options.scenes, options.only, build)
        return 0
    ledger = Ledger(build.folder / "ledger.json", build.stamp)
    catches = measure(numbers, sorted(project.glob("wiki/scenes/*/*.toml")), build, ledger)
    report_catches(numbers, catches, build.folder / "caught.tsv")
    return 0 if report_survivors([it.key for it in numbers if it.index not in catches], options.update) else 1
