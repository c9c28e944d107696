// Both ends of a link to the caves on the screen, which carries the run that led to them.
#pragma once

#include "session/tape.hpp"
#include "shell/run/plan.hpp"

namespace whipcrack {

/// The run as far as the first frame of the generated level that the tape stands in. Throws BadInput if it is in none.
Replay way_to_caves(const Tape& tape);

/// Gives the player the controls where the way ends.
RunPlan plan_to_go_on_from(Replay way);

}  // namespace whipcrack
