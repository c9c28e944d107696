// The operations that follow a picture's name in `derive` and `compose`.
#pragma once

#include "content/art/palette.hpp"
#include "content/pack.hpp"
#include "content/text.hpp"

namespace whipcrack {

struct ArtLayer {
    Picture picture;
    int x = 0;
    int y = 0;
    bool placed = false;  ///< Whether `at` was given.
};

/// Reads and applies operations up to a `+`, a `*` or the end of the line.
ArtLayer apply_operations(Picture picture, Words& words, const Palette& palette);

}  // namespace whipcrack
