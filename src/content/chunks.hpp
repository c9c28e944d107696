// The level generator's pieces.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace whipcrack {

enum class Pool : std::uint8_t {
#define POOL(id, ...) id,
#include "content/chunk_pools.def"
#undef POOL
    None,
};
inline constexpr std::size_t pool_count = static_cast<std::size_t>(Pool::None);

struct PoolInfo {
    std::string_view name;
    int count = 0;
    int width = 0;
    int height = 0;
};

inline constexpr std::array<PoolInfo, pool_count> pool_table{{
#define POOL(id, name, count, width, height) {name, count, width, height},
#include "content/chunk_pools.def"
#undef POOL
}};

/// Either empty, or exactly `count` chunks, each its rows joined into width * height tiles.
using ChunkPool = std::vector<std::string>;

}  // namespace whipcrack
