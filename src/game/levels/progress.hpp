// Which room follows which.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

inline constexpr int last_level = 4;

/// Asks for the room of a generated level.
void prepare_level(Play& play, int level);

void go_to_tally(Play& play);
void go_on_from_tally(Play& play);

/// Starts afresh from level 1, or from the first custom level.
void start_over(Play& play);

}  // namespace whipcrack
