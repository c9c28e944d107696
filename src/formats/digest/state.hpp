// What the digest leaves out, under the original's names, so that it can be compared with the original's.
#pragma once

#include <string>

namespace whipcrack {

struct World;

/// One JSON object with no line end: the frame's sounds, the high scores, the run's counts and the statistics.
std::string state_line(const World& world, int frame);

}  // namespace whipcrack
