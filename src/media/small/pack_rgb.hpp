#pragma once

#include <cstddef>
#include <cstdint>

#include "media/draw/canvas.hpp"

namespace whipcrack {

/// Makes an opaque picture three bytes a pixel. Its rows begin `stride` pixels apart.
void pack_rgb(const Colour* pixels, int width, int height, std::ptrdiff_t stride, std::uint8_t* bytes);

}  // namespace whipcrack
