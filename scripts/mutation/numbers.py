"""The numbers that are measured, their names, and how each is changed."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum

from .cpp import LITERAL, Constant, code_of, constants_in, defaults_in, open_brackets

Sources = dict[str, str]  # The text of each file, by its path under src/game.
TIMERS = 8  # As many as an entity has.


class Change(Enum):
    """In the order that they are tried. A step is 1, or 0.1 for a fraction."""

    UP = "a step up"
    DOWN = "a step down"
    DOUBLE = "doubled"


@dataclass(frozen=True)
class Number:
    index: int
    file: str
    name: str
    literal: str  # Without its sign.
    start: int
    constant: Constant
    is_template_argument: bool

    @property
    def key(self) -> str:
        """Stays the same while lines move."""
        return f"{self.file} {self.name} = {self.literal}"

    @property
    def value(self) -> float:
        return float(self.literal.replace("'", "").removesuffix("_r"))

    def changed(self, change: Change) -> float | None:
        """None where the change would say nothing new, or would only index past an array."""
        step = 0.1 if "." in self.literal else 1
        value = {Change.UP: self.value + step, Change.DOWN: self.value - step, Change.DOUBLE: self.value * 2}[change]
        if change is Change.DOUBLE and self.value <= step:
            return None
        return None if value < 0 or (self.constant.type == "Timer" and value >= TIMERS) else value


def row_name(text: str, code: str, constant: Constant, place: int) -> str:
    """The first word of a table's row, or the field that is being given."""
    before = code[constant.value_start : place]
    if "to_array" in before:
        braces = open_brackets(code, constant.value_start, place, "{}")
        start = braces[1] if len(braces) > 1 else text.rfind("\n", 0, place)
        word = re.search(r"""'.'|"[^"]{1,24}|\b[A-Za-z][\w:]*""", text[start:])
        if word and len(braces) < 2 and (tile := re.search(r"'.'", text[start:place])):
            word = tile
        return "[" + word[0].split("::")[-1].strip('" ') + "]" if word else ""
    fields = re.findall(r"(\.[a-z_]+) =", before)
    return fields[-1] if fields else ""


def find_numbers(sources: Sources) -> list[Number]:
    codes = {file: code_of(text) for file, text in sorted(sources.items())}
    constants = {file: list(constants_in(code)) for file, code in codes.items()}
    row_types = {
        word
        for file, in_file in constants.items()
        for it in in_file
        for word in [it.type, *re.findall(r"to_array<(\w+)>", codes[file][it.value_start : it.end])]
    }
    numbers: list[Number] = []
    for file, code in codes.items():
        found = [
            (constant, literal, constant.name + row_name(sources[file], code, constant, literal.start()))
            for constant in sorted([*constants[file], *defaults_in(code, row_types)], key=lambda it: it.start)
            for literal in LITERAL.finditer(code, constant.value_start, constant.end)
        ]
        uses = Counter(name for _, _, name in found)
        seen: Counter[str] = Counter()
        for constant, literal, name in found:
            seen[name] += 1
            in_template = bool(open_brackets(code, constant.value_start, literal.start(), "<>"))
            unique = f"{name}#{seen[name]}" if uses[name] > 1 else name
            numbers.append(Number(len(numbers), file, unique, literal[0], literal.start(), constant, in_template))
    return numbers
