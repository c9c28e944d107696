"""The command line and the report."""

import argparse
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


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Change each number in the rules' tables and constants, and see whether a scene fails."
    )
    parser.add_argument("--no-build", action="store_true", help="use the rules as this command last built them")
    parser.add_argument("--update", action="store_true", help=f"rewrite {SURVIVORS.name}, keeping its reasons")
    return parser.parse_args(arguments)


def measure(numbers: list[Number], scenes: list[Path], build: Build) -> dict[int, Catch]:
    ledger = Ledger(build.folder / "ledger.json", build.stamp)
    driver = Driver(build.driver)
    catches: dict[int, Catch] = {}
    try:
        records = survey(scenes, driver, ledger)
        for scene, record in records.items():
            if not record.passes:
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


def report_catches(numbers: list[Number], catches: dict[int, Catch], file: Path) -> None:
    lines = (
        f"{numbers[index].key}\t{catch.change.value}\t{catch.scene.stem}\t{catch.outcome.value}\n"
        for index, catch in sorted(catches.items())
    )
    file.write_text("".join(lines), "utf-8")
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
            build.update(project / "src", project / "build/release")
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    numbers = find_numbers(build.sources)
    catches = measure(numbers, sorted(project.glob("wiki/scenes/*/*.toml")), build)
    report_catches(numbers, catches, build.folder / "caught.tsv")
    return 0 if report_survivors([it.key for it in numbers if it.index not in catches], options.update) else 1
