#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

void throw_held(Play& play, const Entity& hero);

/// A weapon is not thrown, but can be set down from a crouch.
void set_down_weapon(Play& play, const Entity& hero, Portable& weapon);

}  // namespace whipcrack
