#!/usr/bin/env python3
"""Ask the referee what the digest cannot tell. It needs ../shared and SPELUNKY_EXE.

usage: referee.py state ENGINE REPLAY...   compare each frame's sounds, counts and scores, and the saved statistics
       referee.py scenes ENGINE SCENE...   compare the digest of each scene's replay with the original's
       referee.py routes ENGINE LEVEL...   find a route through each, and see that it leaves the original alive;
                                           a LEVEL is a .lvl file, or SEED:NUMBER
       referee.py coverage REPLAY...       count the original's statements that these run, and list the rest
       referee.py speed ENGINE REPLAY...   set `whipcrack bench` against the referee's time on the same replays
       referee.py stamp REPLAY...          note in each a hash of the original's digest, for tests/replays
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any

SHARED = Path(__file__).resolve().parents[2] / "shared"
UNREACHABLE = Path(__file__).with_name("unreachable.txt")
STAMP = "# original's digest, CRC-32: "
OWN_CHUNKS = re.compile(r"(?m)^\[?chunks\b")
TUNES = ("title", "cave", "lush", "ice", "temple", "boss", "victory", "credits")  # as the original stops them

SPEED_ROUNDS = 3
HIGHER_IS_BETTER = ("frames_per_second", "two_threads_speedup")

State = dict[str, Any]


def output(*command: object) -> list[str]:
    done = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode > 1:
        sys.exit(done.stderr)
    return done.stdout.splitlines()


def referee(*words: object) -> list[str]:
    return output(sys.executable, SHARED / "tools/parity", "referee", *words)


def bow_is_drawn(state: State) -> bool | None:
    """None if the room has no player."""
    return next((bool(player["vars"]["bowArmed"]) for player in state["instances"]), None)


def original_sounds(state: State, before: State) -> list[str]:
    """A frame's sounds on the referee, as our state lines would have them."""
    sounds = ",".join(sound.partition(".")[0] for sound in state["sounds"])
    events = sounds.replace(",".join(f"stop {tune}" for tune in TUNES), "stop music").split(",") if sounds else []
    # The original stops the bow's sound when the bow shoots or goes slack, but only if the sound is still playing. On
    # the referee nothing ever is, so that stop is read from the quiver and the bow.
    shot = "play arrowtrap" in events and state["globals"]["arrows"] < before["globals"]["arrows"]
    slack = bow_is_drawn(before) and bow_is_drawn(state) is False
    if state["room"] == before["room"] and (shot or slack):
        events.append("stop bowpull")
    return events


def heard(sounds: list[str]) -> list[str]:
    """Repeats make no difference, and order makes one only to the music."""
    music = [sound for sound in sounds if sound.split()[1] in ("music", *TUNES)]
    return sorted(set(sounds) - set(music)) + [sound for sound, _ in groupby(music)]


def frame_differences(ours: State, theirs: State, before: State) -> Iterator[str]:
    our_sounds, their_sounds = heard(ours["sounds"]), heard(original_sounds(theirs, before))
    if our_sounds != their_sounds:
        yield f"sounds {our_sounds}, original {their_sounds}"
    if ours["high_scores"] != theirs["high_scores"]:
        yield f"high scores {ours['high_scores']}, original {theirs['high_scores']}"
    for name, value in ours["globals"].items():
        if value != theirs["globals"][name]:
            yield f"{name} {value}, original {theirs['globals'][name]}"


def saved_statistics(replay: Path, last_frame: int) -> list[int]:
    """The numbers in the stats.txt that the original writes if it is closed after that frame."""
    kept = [line for line in replay.read_text().splitlines() if not line.startswith("frames ")]
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as closed:
        Path(closed.name).write_text("\n".join([*kept, f"frames {last_frame + 2}", f"{last_frame + 1} close", ""]))
        text = "\n".join(referee("files", closed.name)).partition("EXTENDED STATS")[2]
    return [int(number) for number in re.findall(r"(?m)^(?! *TOTAL).*[:|] +(\d+)\s*$", text)]


def state_problem(engine: str, replay: Path) -> str:
    ours: list[State] = [
        json.loads(line) for line in output(engine, "replay", replay, "--pack", SHARED / "original", "--state")
    ]
    last = ours[-1]["frame"]
    theirs = {state["frame"]: state for state in map(json.loads, referee("state", replay, -1, last, "oPlayer1"))}
    for state in ours[1:]:
        frame = state["frame"]
        if found := list(frame_differences(state, theirs[frame], theirs[frame - 1])):
            return f"{replay}: frame {frame}: {'; '.join(found)}\n"
    saved = saved_statistics(replay, last)
    if "\nfile stats.txt " in replay.read_text():  # ours count from the replay's start
        saved = [after - before for after, before in zip(saved, saved_statistics(replay, -1), strict=True)]
    if saved == ours[-1]["statistics"]:
        return ""
    places = [
        place for place, pair in enumerate(zip(ours[-1]["statistics"], saved, strict=False)) if len(set(pair)) > 1
    ]
    return f"{replay}: statistics differ at {places} of {len(saved)}\n"


def compare_states(engine: str, replays: list[Path]) -> bool:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = [problem for problem in pool.map(lambda replay: state_problem(engine, replay), replays) if problem]
    print(f"{''.join(problems)}{len(replays) - len(problems)} agree, {len(problems)} differ")
    return not problems


def compare_scenes(engine: str, scenes: list[str]) -> bool:
    pack = SHARED / "original"

    playable = [scene for scene in scenes if not OWN_CHUNKS.search(Path(scene).read_text("utf-8-sig"))]
    for scene in sorted(set(scenes) - set(playable)):
        print(f"left out, as the original cannot play its chunks: {scene}")
    if not playable:
        return True

    def differs(replay: Path) -> bool:
        return output(engine, "replay", replay, "--pack", pack, "--digest") != referee("digest", replay)

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        output(engine, "scene", "--pack", pack, "--replay", folder, *playable)
        replays = sorted(Path(folder).iterdir())
        wrong = [replay.stem for replay, bad in zip(replays, pool.map(differs, replays), strict=True) if bad]
    print(*wrong, f"{len(replays) - len(wrong)} agree, {len(wrong)} differ", sep="\n")
    return not wrong and len(replays) == len(playable)


def route_problem(engine: str, level: str) -> str:
    pack = SHARED / "original"
    numbers = re.fullmatch(r"(-?\d+):(\d+)", level)
    where = ["--seed", numbers[1], "--level", numbers[2]] if numbers else [level]
    with tempfile.TemporaryDirectory() as folder:
        route = Path(folder, "route.txt")
        output(engine, "route", "--pack", pack, *where, route)
        if not route.exists():
            return f"{level}: no route\n"
        digest = referee("digest", route)
        if digest != output(engine, "replay", route, "--pack", pack, "--digest"):
            return f"{level}: the digests differ\n"
    frames = [line.split() for line in digest]
    leaves = frames[-2][1] == frames[0][1] and frames[-1][1].startswith(("rTransition", "rEnd"))
    return "" if leaves and all(int(frame[5]) > 0 for frame in frames) else f"{level}: he does not leave alive\n"


def confirm_routes(engine: str, levels: list[str]) -> bool:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = [problem for problem in pool.map(lambda level: route_problem(engine, level), levels) if problem]
    print(f"{''.join(problems)}{len(levels) - len(problems)} confirmed, {len(problems)} not")
    return not problems


def report_coverage(replays: list[Path]) -> None:
    ran: dict[str, bool] = defaultdict(bool)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for lines in pool.map(lambda replay: referee("coverage", replay), replays):
            for line in lines:
                ran[line[2:]] |= line.startswith("+")
    patterns = [line.partition("#")[0].strip() for line in UNREACHABLE.read_text().splitlines()]
    unreachable = re.compile("|".join(f"(?:{pattern})" for pattern in patterns if pattern))
    reachable = {place: hit for place, hit in ran.items() if hit or not unreachable.match(place)}
    missed: dict[str, list[str]] = defaultdict(list)
    for place in (place for place, hit in reachable.items() if not hit):
        script, _, line = place.partition(":")
        missed[script].append(line)
    for script, lines in missed.items():
        print(script, *lines)
    hits = sum(reachable.values())
    print(f"{hits} of {len(reachable)} reachable statements run ({hits / len(reachable):.1%}); {len(ran)} in all")


def compare_speeds(engine: str, replays: list[Path]) -> None:
    """The two take turns, and each one's best counts, as a shared machine's pace comes and goes."""
    pack = SHARED / "original"
    frames = {replay: len(output(engine, "replay", replay, "--pack", pack, "--digest")) - 1 for replay in replays}
    groups: dict[str, list[Path]] = defaultdict(list)
    for replay in replays:
        groups[replay.parent.name].append(replay)
    if len(groups) > 1:
        groups["all"] = replays
    rates: dict[Path, float] = defaultdict(float)
    reports: dict[str, list[dict[str, float]]] = defaultdict(list)
    for _ in range(SPEED_ROUNDS):
        for name, group in groups.items():
            for replay in group if name != "all" else []:
                rates[replay] = max(rates[replay], float(referee("time", replay)[0]))
            reports[name].append(json.loads(output(engine, "bench", "--pack", pack, *group)[0]))
    for name, group in groups.items():
        frame_us = 1e6 * sum(frames[replay] / rates[replay] for replay in group) / sum(map(frames.__getitem__, group))
        ours = {
            field: (max if field in HIGHER_IS_BETTER else min)(report[field] for report in reports[name])
            for field in reports[name][0]
        }
        print(f"{json.dumps(ours)}\n{name}: a frame of the referee takes {frame_us:.0f} us. In that time Whipcrack can")
        print(f"  step {frame_us * ours['frames_per_second'] / 1e6:.0f} frames")
        print(f"  clone {frame_us * 1000 / ours['clone_ns']:.0f} worlds")
        print(f"  build {frame_us / ours['new_level_us']:.1f} levels")
        print(f"  draw {frame_us / ours['render_us']:.1f} screens")


def stamp(replay: Path) -> None:
    digest = "".join(f"{line}\n" for line in referee("digest", replay))
    kept = [line for line in replay.read_text().splitlines() if not line.startswith(STAMP)]
    replay.write_text("\n".join([*kept, f"{STAMP}{zlib.crc32(digest.encode()):08x}", ""]))


def main(arguments: list[str]) -> bool:
    match arguments:
        case ["state", engine, *replays] if replays:
            return compare_states(engine, [Path(replay) for replay in replays])
        case ["scenes", engine, *scenes] if scenes:
            return compare_scenes(engine, scenes)
        case ["routes", engine, *levels] if levels:
            return confirm_routes(engine, levels)
        case ["speed", engine, *replays] if replays:
            compare_speeds(engine, [Path(replay) for replay in replays])
        case ["coverage", *replays] if replays:
            report_coverage([Path(replay) for replay in replays])
        case ["stamp", *replays] if replays:
            for replay in replays:
                stamp(Path(replay))
        case _:
            sys.exit(__doc__)
    return True


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:]) else 1)
