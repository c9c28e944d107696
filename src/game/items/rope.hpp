#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Both throw it up, or from a crouch let it down over the edge ahead.
void use_rope_key(Play& play, const Actor& hero);
void use_held_rope(Play& play, const Actor& hero, Actor& rope);

}  // namespace whipcrack
