#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// What lifting an idol from its altar sets off.
void spring_idol_trap(Play& play, Actor& idol);

}  // namespace whipcrack
