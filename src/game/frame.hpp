// The stages that run outside `step` too.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// What drawing changes in the original: the view, the order of things and a few counters.
void draw_stage(Play& play);

void follow_with_view(Play& play);

/// Runs the rules of all pairs that touch.
void meeting_stage(Play& play);

/// Leaves this room for the one that was asked for, or quits.
void change_room(Play& play);

}  // namespace whipcrack
