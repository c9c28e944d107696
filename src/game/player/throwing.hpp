#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Ends the time for which a thrown item cannot hurt the thrower.
inline constexpr Timer safety_over{2};

inline void make_briefly_safe(Actor& thing) {
    thing.safe = true;
    thing.start_timer(safety_over, 10);
}

void throw_held(Play& play, const Actor& hero);

/// A weapon is not thrown, but can be set down from a crouch.
void set_down_weapon(Play& play, const Actor& hero, Actor& weapon);

}  // namespace whipcrack
