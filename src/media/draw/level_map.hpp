#pragma once

#include "content/pack.hpp"

namespace whipcrack {

struct World;

/// An opaque picture of the whole room, with all that is in it, awake or asleep. It has no darkness and no HUD.
Picture draw_level_map(const World& world, const Pack& pack);

}  // namespace whipcrack
