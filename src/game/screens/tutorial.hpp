#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// Shows what a sign in the tutorial says, with his own keys in it.
void read_lesson(Play& play, const Entity& sign);

}  // namespace whipcrack
