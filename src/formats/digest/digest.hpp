// The fingerprint of a frame, by which runs are compared with the original's.
#pragma once

#include <string>
#include <vector>

namespace whipcrack {

struct World;

/// With no line end.
std::string digest_line(const World& world, int frame);

/// The lines behind a digest's hash, sorted as bytes.
std::vector<std::string> thing_lines(const World& world);

}  // namespace whipcrack
