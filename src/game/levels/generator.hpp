// Making a level, in the order of these declarations. One generator serves all areas: they differ in tables and odds.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// All of it. A custom level goes through this too, though it has no sections to build.
void generate_level(Play& play);

/// For what comes once in `span` levels from `first_level` on: it grows likelier with each, and is sure on the last.
bool comes_due(Play& play, int first_level, int span);

/// Decides each section's role: the path from entrance to exit, then landmarks and a shop beside it.
void plan_level(Play& play);

/// Which pools of chunks a level draws on, and what their tiles mean.
enum class Style : std::uint8_t { Mines, Jungle, Market, Ice, YetiLair, Temple, Olmec, Count };

/// The tiles of one section, before chance has had its say on each.
struct Chunk {
    static constexpr int columns = 10;
    static constexpr int rows = 8;

    std::array<char, std::size_t{columns} * rows> tiles{};
    Shop shop = Shop::General;
};

Chunk choose_chunk(Play& play, Style style, Section section);
void build_chunk(Play& play, Style style, const Chunk& chunk, Point corner);

/// What a level is to hide.
struct Secrets {
    bool udjat_eye = false;
    bool market_entrance = false;
};

/// Monsters, traps and treasure, wherever the blocks leave a place for them.
void populate(Play& play, Secrets secrets);

/// Gives blocks, liquids and plants their edges, and loosens some stone. Rows from `floor` down have no underside.
void dress_terrain(Play& play, int floor);

/// The ground that borders an area.
constexpr Kind ground_of(Area area) {
    constexpr std::array kinds{Kind::Brick, Kind::Lush, Kind::Dark, Kind::Temple, Kind::Temple};
    return kinds[static_cast<std::size_t>(area)];
}

}  // namespace whipcrack
