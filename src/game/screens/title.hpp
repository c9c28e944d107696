#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

inline constexpr Button editor_key = key::f1 + 1;

/// What the title and the high scores add to the player's step: he cannot be hurt, and may climb out.
void mind_lobby(Play& play, Entity& hero);

}  // namespace whipcrack
