// Sprites and backgrounds by name and measurement. Their pictures belong to a pack.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/box.hpp"

namespace whipcrack {

enum class Sprite : std::uint16_t {
#define SPRITE(id, ...) id,
#include "engine/sprites.def"
#undef SPRITE
    None,
};
inline constexpr std::size_t sprite_count = static_cast<std::size_t>(Sprite::None);

enum class Outline : std::uint8_t { Box, FrameBoxes, Silhouette, FrameSilhouettes };

struct SpriteInfo {
    std::string_view name;
    int width = 0;
    int height = 0;
    int origin_x = 0;
    int origin_y = 0;
    int frames = 0;
    Box box;
    Outline outline = Outline::Box;

    /// How many silhouettes a pack gives for this sprite.
    [[nodiscard]] constexpr int silhouette_count() const {
        if (outline == Outline::FrameSilhouettes) return frames;
        return outline == Outline::Silhouette ? 1 : 0;
    }
};

/// Indexed by Sprite. The last row, all zero, is Sprite::None.
inline constexpr std::array<SpriteInfo, sprite_count + 1> sprite_table{{
#define SPRITE(id, name, width, height, x, y, frames, left, top, right, bottom, outline) \
    {name, width, height, x, y, frames, {left, top, right, bottom}, Outline::outline},
#include "engine/sprites.def"
#undef SPRITE
    {},
}};

constexpr const SpriteInfo& info(Sprite sprite) { return sprite_table[static_cast<std::size_t>(sprite)]; }

enum class Background : std::uint8_t {
#define BACKGROUND(id, ...) id,
#include "engine/backgrounds.def"
#undef BACKGROUND
    None,
};
inline constexpr std::size_t background_count = static_cast<std::size_t>(Background::None);

struct BackgroundInfo {
    std::string_view name;
    int width = 0;
    int height = 0;
};

inline constexpr std::array<BackgroundInfo, background_count> background_table{{
#define BACKGROUND(id, name, width, height) {name, width, height},
#include "engine/backgrounds.def"
#undef BACKGROUND
}};

}  // namespace whipcrack
