// A quick way to a world that runs out of room.
#pragma once

#include "content/pack.hpp"
#include "formats/replay/replay.hpp"

namespace whipcrack {

/// The built-in rules, with so many jars in the room of custom levels that their shards do not fit.
const Pack& crowded_pack();

/// With that pack, the whip that he cracks on frame 30 breaks them all before the run's 90 frames are over.
Replay overflowing_run();

}  // namespace whipcrack
