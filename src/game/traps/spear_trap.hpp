#pragma once

#include "engine/store/entity.hpp"

namespace whipcrack {

/// Whether spears are at the part of their animation that hurts the player and monsters.
inline bool are_thrust_out(const Entity& spears) { return spears.image >= 20 && spears.image < 24; }

}  // namespace whipcrack
