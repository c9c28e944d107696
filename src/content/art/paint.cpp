#include "content/art/paint.hpp"

#include <algorithm>

namespace whipcrack::painting {
namespace {

constexpr std::uint32_t channel(std::uint32_t colour, unsigned shift) { return colour >> shift & 0xffU; }

constexpr std::uint32_t percent_of(std::uint32_t level, int percent) {
    return std::min(255U, level * static_cast<std::uint32_t>(percent) / 100);
}

std::uint32_t blend(std::uint32_t under, std::uint32_t over) {
    if (alpha(over) == 0) return under;
    if (alpha(over) == 255) return over;
    const std::uint32_t over_weight = alpha(over) * 255;
    const std::uint32_t under_weight = alpha(under) * (255 - alpha(over));
    const std::uint32_t weight = over_weight + under_weight;
    std::uint32_t mixed = weight / 255 << 24U;
    for (const unsigned shift : {0U, 8U, 16U}) {
        mixed |= (channel(over, shift) * over_weight + channel(under, shift) * under_weight) / weight << shift;
    }
    return mixed;
}

}  // namespace

Picture filled(int width, int height, std::uint32_t colour) {
    return generate(width, height, [&](int, int) { return colour; });
}

Picture mirrored(const Picture& from) {
    return generate(from.width, from.height, [&](int x, int y) { return pixel(from, from.width - 1 - x, y); });
}

Picture flipped(const Picture& from) {
    return generate(from.width, from.height, [&](int x, int y) { return pixel(from, x, from.height - 1 - y); });
}

Picture turned_clockwise(const Picture& from) {
    return generate(from.height, from.width, [&](int x, int y) { return pixel(from, y, from.height - 1 - x); });
}

Picture cropped(const Picture& from, int left, int top, int width, int height) {
    return generate(width, height, [&](int x, int y) { return pixel(from, left + x, top + y); });
}

Picture tiled(const Picture& from, int width, int height) {
    return generate(width, height, [&](int x, int y) { return pixel(from, x % from.width, y % from.height); });
}

Picture scaled(const Picture& from, int factor) {
    return generate(from.width * factor, from.height * factor,
                    [&](int x, int y) { return pixel(from, x / factor, y / factor); });
}

Picture outlined(const Picture& from, std::uint32_t colour) {
    return generate(from.width, from.height, [&](int x, int y) {
        const std::uint32_t own = pixel(from, x, y);
        const std::uint32_t around =
            pixel(from, x - 1, y) | pixel(from, x + 1, y) | pixel(from, x, y - 1) | pixel(from, x, y + 1);
        return alpha(own) == 0 && alpha(around) != 0 ? colour : own;
    });
}

Picture side_by_side(std::span<const Picture> frames) {
    const int width = frames.front().width;
    return generate(width * static_cast<int>(frames.size()), frames.front().height,
                    [&](int x, int y) { return pixel(frames[static_cast<std::size_t>(x / width)], x % width, y); });
}

void shade(Picture& picture, int percent) {
    for (std::uint32_t& colour : picture.pixels) {
        std::uint32_t shaded = colour & 0xff000000U;
        for (const unsigned shift : {0U, 8U, 16U}) shaded |= percent_of(channel(colour, shift), percent) << shift;
        colour = shaded;
    }
}

void fade(Picture& picture, int percent) {
    for (std::uint32_t& colour : picture.pixels) {
        const std::uint32_t opacity = percent_of(alpha(colour), percent);
        colour = opacity == 0 ? 0 : (colour & 0xffffffU) | opacity << 24U;
    }
}

void draw(Picture& canvas, const Picture& layer, int left, int top) {
    for (int y = std::max(top, 0); y < std::min(top + layer.height, canvas.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + layer.width, canvas.width); ++x) {
            std::uint32_t& under = canvas.pixels[offset(canvas, x, y)];
            under = blend(under, layer.pixels[offset(layer, x - left, y - top)]);
        }
    }
}

}  // namespace whipcrack::painting
