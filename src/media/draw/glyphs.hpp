// Letters that a pack's font lacks: more signs, accents, Greek, Cyrillic and Japanese.
#pragma once

#include "content/pack.hpp"

namespace whipcrack {

/// How many of its own pixels such a letter may reach above a line's top.
inline constexpr int glyph_rise = 2;

/// White with a black shadow, each pixel a square of `scale`. A letter that is lacking here too is an empty box.
Picture picture_of_letter(char32_t letter, int scale);

}  // namespace whipcrack
