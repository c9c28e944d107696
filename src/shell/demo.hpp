#pragma once

#include "formats/replay/replay.hpp"

namespace whipcrack {

/// A short run for the built-in pack: content/demo.txt, compiled in.
Replay demo_replay();

}  // namespace whipcrack
