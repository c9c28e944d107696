// Ice and the Cavemen frozen in it, thin ice, and the platforms that fall when the player stands on them.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// Wears each sheet that is awake, as a frame of standing on it would.
void crack_thin_ice(Play& play);

}  // namespace whipcrack
