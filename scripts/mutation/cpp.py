"""Just enough reading of C++ to find constants, and the numbers in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|(?<!\w)'(?:\\.|[^'\\])+'""", re.DOTALL)
LITERAL = re.compile(r"(?<![\w.])\d[\w.']*")
CONSTANT = re.compile(r"(?:(?:static|inline) )*constexpr (?P<type>[^;(){}=]*?)\b(?!operator)(?P<name>\w+)\s*(?==|\{)")
MEMBER = re.compile(r"^ +(?!static)[\w:]+ (?P<name>\w+) = [^;]*;", re.MULTILINE)


@dataclass(frozen=True)
class Constant:
    """A `constexpr` variable, or the default of a field in a table's rows. The places are offsets in its file."""

    name: str
    type: str
    start: int
    type_start: int
    value_start: int
    end: int


def code_of(text: str) -> str:
    """With comments, strings and characters blanked, and all else in its place."""
    return NOT_CODE.sub(lambda found: re.sub(r".", " ", found[0]), text)


def find_outside_brackets(code: str, start: int, wanted: str) -> int:
    depth = 0
    for place in range(start, len(code)):
        if depth == 0 and code[place] == wanted:
            return place
        depth += (code[place] in "({") - (code[place] in ")}")
    raise ValueError(f"no {wanted} after {code[start : start + 40]!r}")


def open_brackets(code: str, start: int, end: int, pair: str) -> list[int]:
    """Where those begin that are still open at `end`, outermost first."""
    opened = []
    for place in range(start, end):
        if code[place] == pair[0]:
            opened.append(place)
        elif code[place] == pair[1] and opened:
            opened.pop()
    return opened


def constants_in(code: str) -> Iterator[Constant]:
    for found in CONSTANT.finditer(code):
        end = find_outside_brackets(code, found.end(), ";")
        yield Constant(found["name"], found["type"].strip(), found.start(), found.start("type"), found.end(), end)


def defaults_in(code: str, structs: set[str]) -> Iterator[Constant]:
    for struct in re.finditer(r"\bstruct (\w+) \{", code):
        if struct[1] in structs:
            for found in MEMBER.finditer(code, struct.end(), find_outside_brackets(code, struct.end(), "}")):
                name = f"{struct[1]}.{found['name']}"
                yield Constant(name, struct[1], found.start(), found.start(), found.end("name"), found.end())


def is_in_class(code: str, place: int) -> bool:
    braces = open_brackets(code, 0, place, "{}")
    return bool(braces and re.search(r"\b(struct|class) \w+[^;(){}]*$", code[: braces[-1]]))
