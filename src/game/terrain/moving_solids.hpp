#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Moves boulders and the like, which carry and shove the player, and lets blocks that can be pushed fall.
void move_solids(Play& play);

}  // namespace whipcrack
