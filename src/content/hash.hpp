#pragma once

#include <cstdint>

#include "content/pack.hpp"

namespace whipcrack {

/// Covers the silhouettes, the chunks, and each room's size and things. Recordings store it, so it must not change.
std::uint64_t hash_rules(const Pack& pack);

}  // namespace whipcrack
