// Kali's second punishment.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

inline constexpr int chain_length = 24;

/// For the player, or for his stand-in between levels.
void shackle(Play& play, const Entity& wearer);

/// After he has jumped across the level.
void bring_ball_and_chain(Play& play);

}  // namespace whipcrack
