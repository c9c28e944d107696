// Finding things in a world, awake or asleep, without disturbing it.
#pragma once

#include "game/world/world.hpp"

namespace whipcrack {

/// Oldest first.
std::vector<const Entity*> entities_of(const World& world, Kind family);

/// Terrain too.
int count_of(const World& world, Kind family, bool awake_only);
bool any_at(const World& world, Kind family, Point point);

}  // namespace whipcrack
