"""Finds the rules that pages cite, and the quirks' marks, in the C++ source."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .problems import WikiError, unknown

COMMENT_OR_STRING = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""")
DEFINITIONS = [
    re.compile(r"\s*(?:template <.*> )?(?:struct|class|enum class|enum|using) (\w+)"),
    re.compile(r"[A-Z_]+\((\w+),"),  # A row of a .def file.
    # A type, then the name of a function, table or constant.
    re.compile(r"\s*(?!\s|(?:return|else|case|throw|do)\b)[\w\[][\w:<>,&*\[\] ]*?[\w>&*] ([\w:]+)(?:[({\[;]| =)"),
]
QUIRK_MARK = re.compile(r"quirk\(([a-z-]+)\)")


@dataclass(frozen=True)
class Place:
    file: str  # From src/
    name: str
    line: int

    @property
    def label(self) -> str:
        return f"{self.file.removeprefix('game/')}:{self.line}"

    @property
    def url(self) -> str:
        return f"source/{self.file}.html#L{self.line}"


def definitions_in(text: str) -> dict[str, int]:
    """The line that defines each name. The least indented wins, and a body wins over a declaration."""
    found: list[tuple[int, bool, int, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        code = COMMENT_OR_STRING.sub("", line).rstrip()
        if match := next(filter(None, (pattern.match(code) for pattern in DEFINITIONS)), None):
            rank = (len(code) - len(code.lstrip()), code.endswith(");"), number)
            found += [(*rank, match[1]), (*rank, match[1].rpartition("::")[2])]
    return {name: number for _, _, number, name in sorted(found, reverse=True)}


class Source:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._definitions: dict[str, dict[str, int]] = {}

    @cached_property
    def _files(self) -> dict[str, str]:
        """Each file's path from src/, by the name that pages give it."""
        paths = [path for part in ("game", "engine", "catalog") for path in sorted((self.folder / part).rglob("*.*"))]
        files = [path.relative_to(self.folder).as_posix() for path in paths if path.suffix in (".cpp", ".hpp", ".def")]
        return {file.removeprefix("game/"): file for file in files}

    def text(self, file: str) -> str:
        return (self.folder / file).read_text("utf-8")

    def find(self, citation: str) -> Place:
        short, _, name = citation.partition("#")
        if short not in self._files:
            raise unknown("source file", short, self._files)
        if not name:
            raise WikiError(f"the citation '{citation}' names no function or table")
        file = self._files[short]
        if file not in self._definitions:
            self._definitions[file] = definitions_in(self.text(file))
        if name not in self._definitions[file]:
            raise unknown(f"definition in {short} of", name, self._definitions[file])
        return Place(file, name, self._definitions[file][name])

    def extent(self, place: Place) -> tuple[int, int]:
        """The first and last lines of a definition, with the comment above it."""
        lines = self.text(place.file).split("\n")
        first, depth = place.line, 0
        while first > 1 and lines[first - 2].lstrip().startswith("//"):
            first -= 1
        for last, line in enumerate(lines[place.line - 1 :], place.line):
            code = COMMENT_OR_STRING.sub("", line).rstrip()
            depth += sum(map(code.count, "({")) - sum(map(code.count, ")}"))
            if depth <= 0 and (code.endswith((";", "}")) or place.file.endswith(".def")):
                return first, last
        return first, place.line

    @cached_property
    def quirks(self) -> dict[str, Place]:
        marks: dict[str, Place] = {}
        for file in self._files.values():
            text = self.text(file)
            for mark in QUIRK_MARK.finditer(text):
                marks.setdefault(mark[1], Place(file, mark[0], text.count("\n", 0, mark.start()) + 1))
        return marks
