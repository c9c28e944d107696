// Where terrain, which is in no list, would stand in one.
#pragma once

#include "engine/store/terrain.hpp"

namespace whipcrack {

/// Places in a list, as numbers that sort: depth, then stamp, then room for a block's slot.
using ListPlaces = FixedVector<std::uint64_t, Terrain::capacity>;

constexpr Slot slot_in(std::uint64_t place) { return static_cast<Slot>(place % Terrain::capacity); }

[[gnu::always_inline]] inline std::uint64_t place_in_list(const Body& body, std::uint64_t sorted_below) {
    // Terrain lies at depths from 100 to 9003, so depths far from those need not be told apart.
    constexpr int depth_shift = 50;
    constexpr int slot_bits = std::bit_width(Terrain::capacity - 1);
    constexpr int deepest = 16000;
    const int depth = body.is_terrain ? traits_of(body.kind).depth
                                      : std::clamp(static_cast<const Entity&>(body).sorted_depth, 0, deepest);
    const int layer = body.stamp < sorted_below ? deepest - depth : deepest + 1;
    return (static_cast<std::uint64_t>(layer) << depth_shift) | (body.stamp << slot_bits);
}

/// Sorts some blocks, and gives their places.
[[gnu::always_inline]] inline void put_in_order(Terrain::Slots& blocks, const Terrain& terrain,
                                                std::uint64_t sorted_below, ListPlaces& places) {
    for (const Slot slot : blocks) places.push_back(place_in_list(terrain[slot], sorted_below) | slot);
    if (std::ranges::is_sorted(places)) return;
    std::ranges::sort(places);
    std::ranges::transform(places, blocks.begin(), slot_in);
}

}  // namespace whipcrack
