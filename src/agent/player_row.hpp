#pragma once

namespace whipcrack {
struct World;
}

namespace whipcrack::agent {

/// In the order of `PlayerField` in the Python package.
void write_player(const World& world, float* to);

}  // namespace whipcrack::agent
