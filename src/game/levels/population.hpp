// What the areas share in filling a level. Each looks at every block in turn.
#pragma once

#include "game/levels/generator.hpp"

namespace whipcrack {

void populate_mines(Play& play, bool hide_udjat_eye);
void populate_jungle(Play& play, bool hide_market);
void populate_ice(Play& play);
void populate_temple(Play& play);

/// Maybe puts something on top of a block. While `chest_odds` is above 0, the locked chest is still to come.
void scatter_loot(Play& play, const Body& block, int& chest_odds);

inline void scatter_loot(Play& play, const Body& block) {
    int no_chest = 0;
    scatter_loot(play, block, no_chest);
}

inline bool is_covered(Play& play, const Body& block) { return play.solid_at(block.x, block.y - 16); }

inline bool is_near_start(const Play& play, const Body& block) {
    return section_at(block.x, block.y - 16) == play.level.plan.start;
}

/// Whether there are two dry tiles of air under it.
bool has_room_below(Play& play, const Body& block);

/// From corner to corner; far, if there is no entrance.
Real distance_to_entrance(Play& play, const Body& block);

/// Whether it is one of the two columns where sections meet, which nothing may block.
constexpr bool is_on_seam(Real x) { return x > 16 && x < 640 && rounded(x) % 160 <= 16; }

/// Whether it is a natural block that stands on another at the end of a ledge, with room on top.
bool suits_totem(Play& play, const Body& block);

/// It takes the block's place.
void raise_totem(Play& play, Body& block);

/// One time in `odds`, if it is far enough from the entrance and has a clear shot.
void maybe_make_arrow_trap(Play& play, Body& block, int odds);

/// One time in a hundred, behind the level.
void maybe_add_scenery(Play& play, const Body& block, Background sheet);

/// The roll comes in any level.
bool maybe_hang_scarab(Play& play, const Body& block);

}  // namespace whipcrack
