// How the Bat and the Vampire fly.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

inline bool has_perch(Play& play, const Actor& flier) { return play.solid_at(flier.x + 8, flier.y - 1); }

/// Whether he is worth flying at.
inline bool is_prey(const Player& player) { return !player.swimming && !player.dead; }

/// Wakes one that hangs, if he passes below or its perch is gone.
void watch_from_perch(Play& play, Actor& flier, Real distance);

/// Flies straight at him, sliding along whatever is in the way. Too far off, it looks for a perch.
void hunt_by_air(Play& play, Actor& flier, Real distance, int speed);

void seek_perch(Play& play, Actor& flier, int speed);

}  // namespace whipcrack
