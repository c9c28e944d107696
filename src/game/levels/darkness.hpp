// How well he sees in a dark level. It changes only the picture.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

Real distance_to_light(Play& play, const Actor& hero);

/// From 0 beside a light, to 0.9.
Real darkness_around_player(Play& play);

}  // namespace whipcrack
