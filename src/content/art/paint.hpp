// Operations on whole pictures. All are in whole numbers, so every platform gets the same pixels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "content/pack.hpp"

namespace whipcrack::painting {

inline std::size_t offset(const Picture& picture, int x, int y) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(picture.width) + static_cast<std::size_t>(x);
}

/// Clear outside the picture.
inline std::uint32_t pixel(const Picture& picture, int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
    return inside ? picture.pixels[offset(picture, x, y)] : 0;
}

constexpr std::uint32_t alpha(std::uint32_t colour) { return colour >> 24U; }

/// A picture whose pixels are `colour_at(x, y)`.
template <typename ColourAt>
Picture generate(int width, int height, ColourAt colour_at) {
    Picture picture{width, height, {}};
    picture.pixels.resize(offset(picture, 0, height));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) picture.pixels[offset(picture, x, y)] = colour_at(x, y);
    }
    return picture;
}

Picture filled(int width, int height, std::uint32_t colour);
Picture mirrored(const Picture& from);
Picture flipped(const Picture& from);
Picture turned_clockwise(const Picture& from);
Picture cropped(const Picture& from, int left, int top, int width, int height);
Picture tiled(const Picture& from, int width, int height);
Picture scaled(const Picture& from, int factor);
Picture outlined(const Picture& from, std::uint32_t colour);
Picture side_by_side(std::span<const Picture> frames);

void shade(Picture& picture, int percent);
void fade(Picture& picture, int percent);

/// Blends `layer` over `canvas`, cutting off what falls outside.
void draw(Picture& canvas, const Picture& layer, int left, int top);

}  // namespace whipcrack::painting
