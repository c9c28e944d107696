// Where terrain, which is in no list, would stand in one.
#pragma once

#include "engine/terrain.hpp"

namespace whipcrack {

/// Places in a list, as numbers that sort: depth, then stamp, then room for a block's slot.
using ListPlaces = FixedVector<std::uint64_t, Terrain::capacity>;

inline std::uint64_t place_in_list(const Body& body, std::uint64_t sorted_below) {
    // Terrain lies at depths from 100 to 9003, so depths far from those need not be told apart.
    constexpr int depth_shift = 50;
    constexpr int slot_bits = std::bit_width(Terrain::capacity - 1);
    constexpr int deepest = 16000;
    const int depth = body.is_terrain ? info(body.kind).depth : static_cast<const Entity&>(body).sorted_depth;
    const int layer = body.stamp < sorted_below ? deepest - std::clamp(depth, 0, deepest) : deepest + 1;
    return (static_cast<std::uint64_t>(layer) << depth_shift) | (body.stamp << slot_bits);
}

}  // namespace whipcrack
