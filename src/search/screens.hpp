// Getting through what lies between levels: the intro, the title and the tally.
#pragma once

#include "search/playing.hpp"

namespace whipcrack::search {

/// The player is in a level, and not yet on the way out.
bool is_in_play(const World& world);

/// Plays on until that is so, or the game is won, and adds to `keys`. It stands still at the title for `title_frames`
/// first, which changes the level to come. Says whether it got there.
bool pass_screens(World& world, const Content& content, Keys& keys, int title_frames = 0);

inline bool is_over(const World& world) { return world.room == Room::Vault || world.room == Room::CustomFinale; }

}  // namespace whipcrack::search
