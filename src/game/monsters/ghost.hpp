#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// It comes from just off the screen, on the side of the nearer wall.
void summon_ghost(Play& play);

/// Warns of it at two minutes by the level's clock, and summons it half a minute later.
void watch_for_ghost(Play& play);

}  // namespace whipcrack
