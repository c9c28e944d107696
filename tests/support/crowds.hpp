// A quick way to a world that runs out of room.
#pragma once

#include "content/pack.hpp"
#include "formats/replay/replay.hpp"

namespace whipcrack {

/// The built-in rules, with so many rocks far outside the room of custom levels that only a few more things fit.
const Pack& crowded_pack();

/// With that pack, the rope that he throws on frame 30 fills the world before the run's 90 frames are over.
Replay overflowing_run();

}  // namespace whipcrack
