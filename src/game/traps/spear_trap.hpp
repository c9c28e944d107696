#pragma once

#include "game/actor.hpp"

namespace whipcrack {

/// Whether spears are at the part of their animation that hurts the player and monsters.
inline bool are_thrust_out(const Actor& spears) { return spears.image >= 20 && spears.image < 24; }

}  // namespace whipcrack
