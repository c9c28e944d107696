#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// If he still has it.
void drop_gun(Play& play, Actor& keeper);

}  // namespace whipcrack
