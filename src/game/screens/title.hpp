#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// What the title and the high scores add to the player's step: he cannot be hurt, and may climb out.
void mind_lobby(Play& play, Actor& hero);

}  // namespace whipcrack
