// The rooms behind the gold trophies: outlast the Sun's traps, shoot the Moon's targets, fight the Stars' shopkeepers.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// For his death in one.
void end_challenge(Play& play);

}  // namespace whipcrack
