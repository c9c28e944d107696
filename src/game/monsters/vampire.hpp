// The Vampire runs and leaps at the player, turns into a bat to follow, heals on blood, and leaves its cape.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// It arrives as a bat.
void summon_vampire(Play& play, Point at);

}  // namespace whipcrack
