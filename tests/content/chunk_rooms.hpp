// The built-in chunks as the rooms that they can become, in the Explorer's tiles.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "content/chunks.hpp"
#include "support/explorer.hpp"

namespace whipcrack {

inline constexpr std::size_t chunk_width = Explorer::width;

inline constexpr Cell left_gate{0, 6};
inline constexpr Cell right_gate{9, 6};

/// Positions in a pool, counted from 1. Without `last` they run to its end.
struct Positions {
    Pool pool;
    std::size_t first = 1;
    std::size_t last = 0;
};

const ChunkPool& chunks_of(Pool pool);
std::string drawn(std::string tiles);
Cell cell_of(std::string_view tiles, char tile);

/// Checks each chunk under each choice of obstacles, and stops at its first failure. Fixtures that are solid have lost
/// their letters in `tiles`, so find those in `chunk`.
void for_each_room(const std::vector<Positions>& chunks,
                   const std::function<void(const std::string& tiles, const std::string& chunk)>& check);
void for_each_room(const std::vector<Positions>& chunks, const std::function<void(const std::string& tiles)>& check);

/// Whether the walk succeeds however the tiles that are left to chance turn out.
testing::AssertionResult always(std::string tiles, const std::function<bool(Explorer&)>& walk);
testing::AssertionResult leads(const std::string& tiles, Cell from, Cell to);
testing::AssertionResult falls_lead_to(const std::string& tiles, Cell to);
testing::AssertionResult has_a_way_down(const std::string& tiles, Cell from);

}  // namespace whipcrack
