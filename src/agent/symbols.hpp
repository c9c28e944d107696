// The symbolic observation: no more than the screen shows. docs/python.md describes each part.
#pragma once

#include <array>
#include <cstdint>

namespace whipcrack {
struct World;
}

namespace whipcrack::agent {

/// The view seldom lines up with the tiles, so it touches a row and a column more than it holds.
inline constexpr int tile_rows = 16;
inline constexpr int tile_columns = 21;
inline constexpr int most_entities = 64;
inline constexpr int entity_fields = 7;
inline constexpr int player_fields = 41;

/// Where one observation goes, or the first of a batch.
struct Symbols {
    std::uint8_t* tiles = nullptr;
    float* entities = nullptr;
    float* player = nullptr;

    [[nodiscard]] Symbols at(std::size_t index) const {
        return {tiles + (index * tile_rows * tile_columns), entities + (index * most_entities * entity_fields),
                player + (index * player_fields)};
    }
};

class Scenery;

void observe_symbols(const World& world, const Symbols& to);

/// Quicker, for one frame after another of the same run.
void observe_symbols(const World& world, const Symbols& to, Scenery& scenery);

}  // namespace whipcrack::agent
