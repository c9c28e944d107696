#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Any that ride on him jump off, to one side or, given 0, either way.
void shake_off_monkeys(Play& play, int side);

}  // namespace whipcrack
