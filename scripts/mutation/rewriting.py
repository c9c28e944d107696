"""Rewrites the rules so that each number can be set when the program starts."""

import re

from .cpp import Constant, code_of, constants_in, find_outside_brackets, is_in_class
from .numbers import Number, Sources

# The compiler needs these, as they size arrays or bound names. They count as not caught.
FIXED = {
    "core/fields.hpp": {"min", "max"},
    "core/rules.hpp": {"most_timer_rules", "most_meetings"},
    "frame/rooms.cpp": {"most_carried"},
    "frame/survey.hpp": {"most_surveyed"},
    "levels/generator.hpp": {"columns", "rows"},
    "levels/legends.cpp": {"most_entries"},
    "world/screens.hpp": {"rows"},
}

Edit = tuple[int, int, str]


def is_fixed(number: Number) -> bool:
    return number.constant.name in FIXED.get(number.file, ())


def switch_for(number: Number) -> str:
    if number.is_template_argument:
        return f"mutation::packed({number.index}, {number.literal})"
    return f"mutation::varied({number.index}, {number.literal})"


def constants_to_thaw(codes: Sources, numbers: list[Number]) -> set[tuple[str, Constant]]:
    """Those that hold a switch, and all that are made from them."""
    waiting = {(file, constant) for file, code in codes.items() for constant in constants_in(code)}
    thawed: set[tuple[str, Constant]] = set()
    newly = {(it.file, it.constant) for it in numbers if not it.is_template_argument}
    while newly:
        thawed |= newly & waiting
        waiting -= newly
        # A field's default is named STRUCT.FIELD, and is in every value of that struct.
        names = {(file, constant.name.partition(".")[0]) for file, constant in newly}
        newly = set()
        for file, constant in waiting:
            words = set(re.findall(r"\w+", f"{constant.type} {codes[file][constant.value_start : constant.end]}"))
            if any(name in words and (home == file or home.endswith(".hpp")) for home, name in names):
                newly.add((file, constant))
    return thawed


def unpack_template_parameters(code: str) -> list[Edit]:
    edits = []
    for template in re.finditer(r"template <([^>]*)>\s*void [^{;]*\{", code):
        end = find_outside_brackets(code, template.end(), "}")
        for name in re.findall(r"\bint (\w+)", template[1]):
            for use in re.compile(rf"\b{name}\b").finditer(code, template.end(), end):
                edits.append((use.start(), use.end(), f"mutation::unpacked({name})"))
    return edits


def rewrite(sources: Sources, numbers: list[Number]) -> Sources:
    codes = {file: code_of(text) for file, text in sources.items()}
    switched = [number for number in numbers if not is_fixed(number)]
    edits = {file: unpack_template_parameters(code) for file, code in codes.items()}
    for number in switched:
        edits[number.file].append((number.start, number.start + len(number.literal), switch_for(number)))
    for file, constant in constants_to_thaw(codes, switched):
        # Not `inline` where it can be helped: the linker might take another layer's copy, which is read-only.
        words = "static inline const " if is_in_class(codes[file], constant.start) else "static const "
        edits[file].append((constant.start, constant.type_start, words))
    for file, code in codes.items():
        edits[file] += [(*found.span(), "constexpr") for found in re.finditer(r"consteval(?= \w*Behaviour\()", code)]

    rewritten = {}
    for file, text in sources.items():
        for start, end, replacement in sorted(edits[file], reverse=True):
            text = text[:start] + replacement + text[end:]
        rewritten[file] = text
    return rewritten
