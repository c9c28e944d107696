// How well he sees in a dark level. It changes only the picture.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// In a dark level, notes how far off the nearest is.
void look_for_light(Play& play, const Entity& hero);

/// From 0 beside a light, to 0.9.
Real darkness_around_player(Play& play);

}  // namespace whipcrack
