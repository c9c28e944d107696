// All that has a picture in a room, as it truly is, whether or not the player can see it.
#pragma once

#include <vector>

#include "engine/store/entity.hpp"

namespace whipcrack {
struct World;
}

namespace whipcrack::agent {

struct Thing {
    Body body;
    std::uint32_t id = 0;  ///< It lasts, and is never used again. Terrain has 0, as has a trace once it has slept.
    Real vx;
    Real vy;
    int hit_points = 0;
};

std::vector<Thing> things_in(const World& world, bool with_terrain);

}  // namespace whipcrack::agent
