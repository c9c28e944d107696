#pragma once

#include <cstddef>
#include <cstdint>

#include "media/draw/canvas.hpp"

namespace whipcrack {

/// Where the first row of some pixels is read and written, and how far on each next one is.
struct Packing {
    const Colour* pixels;
    std::ptrdiff_t pixels_step;
    std::uint8_t* bytes;
    std::ptrdiff_t bytes_step;
};

/// Makes opaque pixels three bytes each.
void pack_rgb(Packing rows, int width, int height);

}  // namespace whipcrack
