#include "content/silhouette.hpp"

#include <algorithm>

#include "content/art/paint.hpp"

namespace whipcrack {
namespace {

template <typename IsSolid>
std::vector<std::uint8_t> trace(const SpriteInfo& sprite, IsSolid is_solid) {
    const int count = sprite.silhouette_count();
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(count) * static_cast<std::size_t>(sprite.width) *
                                    static_cast<std::size_t>(sprite.height));
    auto next = bytes.begin();
    for (int index = 0; index < count; ++index) {
        for (int y = 0; y < sprite.height; ++y) {
            for (int x = 0; x < sprite.width; ++x) {
                const Box& box = sprite.box;
                const bool in_box = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
                *next++ = in_box && is_solid(index, x, y) ? 1 : 0;
            }
        }
    }
    return bytes;
}

}  // namespace

std::vector<std::uint8_t> silhouettes_from_masks(const SpriteInfo& sprite, const Picture& masks) {
    return trace(sprite, [&](int index, int x, int y) {
        const std::uint32_t colour = painting::pixel(masks, index * sprite.width + x, y);
        return painting::alpha(colour) >= 128 && (colour & 0xffU) >= 128;
    });
}

std::vector<std::uint8_t> silhouettes_from_frames(const SpriteInfo& sprite, std::span<const Picture> frames) {
    return trace(sprite, [&](int index, int x, int y) {
        const auto covers = [&](const Picture& frame) { return painting::alpha(painting::pixel(frame, x, y)) != 0; };
        if (sprite.outline == Outline::Silhouette) return std::ranges::any_of(frames, covers);
        return covers(frames[static_cast<std::size_t>(index)]);
    });
}

std::vector<std::uint8_t> silhouettes_from_box(const SpriteInfo& sprite) {
    return trace(sprite, [](int, int, int) { return true; });
}

}  // namespace whipcrack
