// What comes of Olmec: his falling shell, his slams, the eggs that he conjures, and the door that his death opens.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// It appears in its keeper's next step.
void unlock_last_door(Play& play);

}  // namespace whipcrack
