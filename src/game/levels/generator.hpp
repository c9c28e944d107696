// Making a level, in the order of these declarations.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// All of it. A custom level goes through this too, though it has no sections to build.
void generate_level(Play& play);

/// Decides each section's role: the path from entrance to exit, then pits and a shop beside it.
void plan_level(Play& play);

/// The tiles of one section, before chance has had its say on each.
struct Chunk {
    static constexpr int columns = 10;
    static constexpr int rows = 8;

    std::array<char, std::size_t{columns} * rows> tiles{};
    Shop shop = Shop::General;
};

Chunk choose_chunk(Play& play, Section section);
void build_chunk(Play& play, const Chunk& chunk, const Actor& corner);

/// Monsters, traps and treasure, wherever the blocks leave a place for them.
void populate(Play& play, bool hide_udjat_eye);

/// Maybe puts something on top of a block.
void scatter_loot(Play& play, const Body& block, int& chest_odds);

/// Gives blocks their edges, and loosens some stone. Rows from `floor` down have no underside.
void dress_terrain(Play& play, int floor);

}  // namespace whipcrack
