// What blood, flames, bones and magma share.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

void create_debris(Play& play, Actor& piece);
void step_debris(Play& play, Actor& piece);

/// For a flame that meets water or lava.
void douse(Play& play, Actor& flame, Body& water);

}  // namespace whipcrack
