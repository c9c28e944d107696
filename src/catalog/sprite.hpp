// Sprites and backgrounds by name and measurement. Their pictures belong to a pack.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/store/sprites.hpp"

namespace whipcrack {

enum class Sprite : std::uint16_t {
#define SPRITE(id, ...) id,
#include "catalog/sprites.def"
#undef SPRITE
    Count,
    None = index_of(no_sprite),
};
inline constexpr std::size_t sprite_count = index_of(Sprite::Count);
static_assert(sprite_count < most_sprites);

/// The first so many are in the original's executable.
inline constexpr std::size_t original_sprite_count = [] {
    std::size_t count = sprite_count;
#define MONSTER(...) --count;
#define PICTURE(...) --count;
#include "catalog/additions.def"
#undef PICTURE
#undef MONSTER
    return count;
}();

/// Indexed by Sprite. The last row, all zero, is Sprite::None.
inline constexpr std::array<SpriteInfo, sprite_count + 1> sprite_table{{
#define SPRITE(id, name, width, height, x, y, frames, left, top, right, bottom, outline) \
    {name, width, height, x, y, frames, {left, top, right, bottom}, Outline::outline},
#include "catalog/sprites.def"
#undef SPRITE
    {},
}};

constexpr const SpriteInfo& info(Sprite sprite) { return sprite_table[std::min(index_of(sprite), sprite_count)]; }

enum class Background : std::uint8_t {
#define BACKGROUND(id, ...) id,
#include "catalog/backgrounds.def"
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
#include "catalog/backgrounds.def"
#undef BACKGROUND
}};

}  // namespace whipcrack
