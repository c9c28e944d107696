"""What is wrong with the wiki, gathered so that one run reports all of it."""

import difflib
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path


class WikiError(Exception):
    """Something cannot be done. The message is the cause; whoever catches it knows the file."""


@dataclass(frozen=True)
class Problem:
    file: Path
    cause: str
    line: int = 0
    awaits_page: bool = False  # A link to a page that may simply not be written yet.

    def __str__(self) -> str:
        name = os.path.relpath(self.file) if self.file.is_relative_to(Path.cwd()) else self.file
        return f"{name}:{self.line}: {self.cause}" if self.line else f"{name}: {self.cause}"


@dataclass
class Problems:
    found: list[Problem] = field(default_factory=list)

    def add(self, file: Path, cause: str, line: int = 0, *, awaits_page: bool = False) -> None:
        problem = Problem(file, cause, line, awaits_page)
        if problem not in self.found:
            self.found.append(problem)


def unknown(what: str, name: object, known: Iterable[str]) -> WikiError:
    names = sorted(known)
    close = difflib.get_close_matches(str(name), names, n=3, cutoff=0.7)
    hint = f"; did you mean {' or '.join(close)}?" if close else ""
    if not close and 0 < len(names) <= 25:
        hint = f"; there are: {', '.join(names)}"
    return WikiError(f"there is no {what} '{name}'{hint}")
