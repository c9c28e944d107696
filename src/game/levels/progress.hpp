// Which room follows which.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

inline constexpr int last_level = 16;

/// Asks for the room of a generated level.
void prepare_level(Play& play, int level);

void go_to_tally(Play& play);
void go_on_from_tally(Play& play);

/// Forgets the run: what he has and what he has done.
void clear_run(Play& play);

/// After game over: to the high scores, or back to the list of custom levels.
void leave_game_over(Play& play);

/// Where a door outside the levels leads, once he has gone through it.
void go_through(Play& play, Kind door);

}  // namespace whipcrack
