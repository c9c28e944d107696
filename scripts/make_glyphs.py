"""Prints src/media/draw/glyphs.inc: the letters that a pack's font lacks.

Usage: make_glyphs.py 6x10.pcf.gz misaki_gothic.ttf

Debian has those fonts in xfonts-base and fonts-misaki. It needs freetype-py.
"""

import itertools
import sys
import textwrap

import freetype  # type: ignore[import-not-found, import-untyped, unused-ignore]

BASELINE = 7  # Rows from a capital's top to its foot.
Glyph = tuple[int, list[int]]  # The first row's offset, and the rows, with the leftmost pixel in the highest bit.


def read(path: str, size: int | None) -> dict[int, Glyph]:
    face = freetype.Face(path)
    if size is None:
        face.select_size(0)
    else:
        face.set_pixel_sizes(0, size)
    glyphs = {}
    for code, index in face.get_chars():
        if index == 0 or not ord("Z") < code <= 0xFFFF or chr(code).isspace():
            continue
        face.load_glyph(index, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO | freetype.FT_LOAD_NO_HINTING)
        bitmap = face.glyph.bitmap
        rows = [bitmap.buffer[y * bitmap.pitch] >> max(face.glyph.bitmap_left, 0) for y in range(bitmap.rows)]
        blank = next((y for y, row in enumerate(rows) if row), None)
        if blank is not None:
            glyphs[code] = (BASELINE - face.glyph.bitmap_top + blank, (rows[blank:] + [0] * 8)[:8])
    return glyphs


def widened(row: int) -> int:
    """Doubles the outer two of five columns, which gives the thick stems of the packs' fonts."""
    return sum((row >> (7 - column) & 1) << (7 - x) for x, column in enumerate([0, 0, 1, 2, 3, 4, 4]))


def print_table(item_type: str, name: str, items: list[str]) -> None:
    print(f"constexpr std::array<{item_type}, {len(items)}> {name}{{")
    print(textwrap.fill(", ".join(items), 120, initial_indent="    ", subsequent_indent="    "))
    print("};")


def print_tables(glyphs: dict[int, tuple[int, list[int]]]) -> None:
    codes = sorted(glyphs)
    print("// Made by scripts/make_glyphs.py from X11's 6x10 font (public domain) and Misaki Gothic by Num Kadoma.")
    print_table("std::uint16_t", "glyph_gaps", [str(code - last) for last, code in itertools.pairwise([0, *codes])])
    print_table("std::int8_t", "glyph_tops", [str(glyphs[code][0]) for code in codes])
    print_table("std::uint64_t", "glyph_rows", [f"0x{bytes(glyphs[code][1]).hex()}" for code in codes])


def main() -> None:
    fixed, misaki = sys.argv[1:]
    glyphs = read(misaki, 8)
    glyphs |= {code: (top, [widened(row) for row in rows]) for code, (top, rows) in read(fixed, None).items()}
    print_tables(glyphs)


if __name__ == "__main__":
    main()
