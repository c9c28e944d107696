"""Files and links to give the page, and the native program's view of what was played."""

import base64
import io
import os
import re
import subprocess
import zipfile
import zlib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = Path(os.environ.get("WHIPCRACK", ROOT / "build/release/whipcrack"))
MARK = {"whipcrack-data.txt": "# whipcrack-data 1\n"}
DENY = "IDBFactory.prototype.open = BroadcastChannel = function () { throw new DOMException('no', 'SecurityError'); };"


def level(author="SOMEONE", sign="HELLO", hearts=7, then="NONE"):
    """A flat floor, with a sign where the player starts to walk. If it leads on, its exit is there instead."""
    floor = "000@I".ljust(38, "0") + "X0" if then == "NONE" else "000@X".ljust(38, "0") + "I0"
    rows = ["0" * 40] * 9 + [floor] + ["1" * 40] * 22
    return "\r\n".join([*rows, author, "CAVE", str(hearts), "4", "4", then, "2", "", "", "1", sign]).encode()


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def unpacked(letters):
    return zlib.decompress(base64.urlsafe_b64decode(letters + "=="))


FLAT = f"#v=1&lvl={packed(level())}"


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def save(**fields):
    """A double underscore in a name stands for a full stop, and one for a hyphen."""
    lines = [f"{name.replace('__', '.').replace('_', '-')} {value}" for name, value in fields.items()]
    return "\n".join(["whipcrack-save 1", "scores.first-time no", *lines, "end"])


def fields_of(saved):
    return dict(re.findall(r"^([a-z]\S+) +(\S+)", saved.decode(), re.MULTILINE))


def native(*arguments):
    return subprocess.run([PROGRAM, *arguments, "--pack", "builtin"], capture_output=True, text=True, check=True).stdout


def player_at(replay, frame):
    (line,) = (line for line in native("replay", replay, "--things", str(frame)).split("\n") if "oPlayer1 " in line)
    return [int(word) / 64 for word in line.split()[2:4]]


def inputs(replay):
    lines = [line.split() for line in replay.read_text().split("\n")]
    return [" ".join(words[1:]) for words in lines if words[1:2] in (["press"], ["release"])]
