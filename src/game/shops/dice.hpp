#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Once both dice have been thrown: seven wins the prize, more wins twice the stake, less loses it.
void settle_bet(Play& play);

}  // namespace whipcrack
