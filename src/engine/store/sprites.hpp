// What the engine is told of sprites. It names none: the game that it is linked with fills in the tables.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/math/box.hpp"

namespace whipcrack {

enum class Sprite : std::uint16_t;
inline constexpr std::size_t most_sprites = 1024;
inline constexpr Sprite no_sprite{most_sprites - 1};

constexpr std::size_t index_of(Sprite sprite) { return static_cast<std::size_t>(sprite); }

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

/// Its box from its origin, with right and bottom just outside.
struct alignas(32) SpriteEdges {
    std::array<double, 2> near;
    std::array<double, 2> far;
};

/// All but the spans are indexed by Sprite.
struct SpriteTables {
    std::array<SpriteEdges, most_sprites> edges{};
    std::array<double, most_sprites> frames{};
    std::array<double, most_sprites> reaches{};  ///< From its origin, however it is turned.
    std::array<bool, most_sprites> fills_its_box{};
    std::array<std::uint16_t, most_sprites> first_frame_box{};
    std::span<const SpriteInfo> rows;      ///< The last is that of `no_sprite`.
    std::span<const int> frame_box_edges;  ///< Four for each frame of the sprites that have such boxes.
    int widest_gap = 0;                    ///< Between any origin and its box.
};

/// To be made by `tables_of_sprites`.
extern const SpriteTables sprite_tables;

inline const SpriteInfo& shape_of(Sprite sprite) {
    return sprite_tables.rows[std::min(index_of(sprite), sprite_tables.rows.size() - 1)];
}

}  // namespace whipcrack
