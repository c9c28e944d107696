// The rows of the symbolic observation that tell of things in sight.
#pragma once

#include <span>

#include "engine/store/entity.hpp"

namespace whipcrack {
struct World;
}

namespace whipcrack::agent {

struct Sighting {
    Slot slot;
    int x;  ///< Of its middle, in the room.
    int y;
    std::int16_t depth;
    Kind looks_like;

    bool operator==(const Sighting&) const = default;
};

/// Nearest to the player first. It settles ties by what is seen, as the order in the world tells too much.
void write_entities(const World& world, std::span<const Sighting> seen, float* to);

}  // namespace whipcrack::agent
