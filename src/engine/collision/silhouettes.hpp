#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/store/sprites.hpp"

namespace whipcrack {

/// A pack's collision masks, indexed by Sprite: one byte a pixel, not 0 where solid, row by row, one whole
/// silhouette after another. Each holds exactly width * height * silhouette_count() bytes.
using Silhouettes = std::array<std::vector<std::uint8_t>, most_sprites>;

}  // namespace whipcrack
