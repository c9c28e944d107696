// Boxes in a form in which another is tried against eight at once. Far outside any room they blur together.
#pragma once

#include <cstring>
#include <span>

#include "engine/store/geometry.hpp"

namespace whipcrack {

/// As in a Probe, its right and bottom have their bits flipped.
class PackedBox {
public:
    PackedBox() = default;
    explicit PackedBox(FourInts corners) {
        const FourInts flipped = corners ^ FourInts { 0, 0, -1, -1 };
        edges_ = std::bit_cast<std::array<std::uint64_t, 2>>(narrowed(flipped, flipped))[0];
    }

    /// To `include` others in.
    static PackedBox empty() { return PackedBox(FourInts{INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN}); }

    bool operator==(const PackedBox&) const = default;

    [[nodiscard]] FourInts corners() const {
        using FourShorts = std::int16_t __attribute__((vector_size(8)));
        return __builtin_convertvector(std::bit_cast<FourShorts>(edges_), FourInts) ^ FourInts { 0, 0, -1, -1 };
    }

    /// Grows to cover another.
    void include(PackedBox other) {
        using Edges = std::array<std::int16_t, 4>;
        auto edges = std::bit_cast<Edges>(edges_);
        for (std::size_t edge = 0; edge < edges.size(); ++edge)
            edges[edge] = std::min(edges[edge], std::bit_cast<Edges>(other.edges_)[edge]);
        edges_ = std::bit_cast<std::uint64_t>(edges);
    }

    /// Whether a box is packed with no blur.
    static bool can_hold(FourInts corners) { return !any_lane((corners < -32000) | (corners > 32000)); }

private:
    friend class PackedProbe;

    std::uint64_t edges_;
};

class PackedProbe {
public:
    explicit PackedProbe(FourInts corners) {
        const FourInts limits = picked<2, 3, 0, 1>(corners, corners) ^ FourInts { 0, 0, -1, -1 };
        limits_ = narrowed(limits, limits);
    }
    explicit PackedProbe(PackedBox box) {
        const auto edges = std::bit_cast<EightShorts>(std::array{box.edges_, box.edges_});
        limits_ = ~picked<2, 3, 0, 1, 2, 3, 0, 1>(edges, edges);
    }
    explicit PackedProbe(const Box& box) : PackedProbe(corners_of(box)) {}

    /// A bit for each of eight boxes that it overlaps.
    [[nodiscard, gnu::always_inline]] unsigned meeting(const PackedBox* eight) const {
        const auto two_apart = [&](std::size_t first) {
            EightShorts two;
            std::memcpy(&two, eight + first, sizeof two);
            return std::bit_cast<FourInts>(two > limits_);
        };
        const auto four_apart = [&](std::size_t first) {
            return std::bit_cast<FourInts>(narrowed(two_apart(first), two_apart(first + 2)));
        };
        return lane_bits(narrowed(four_apart(0), four_apart(4)) == 0);
    }

private:
    EightShorts limits_;
};

/// Visits the index of each box that `pick` gives a bit for, from the last. There must be room for a whole eight.
template <class Pick, class Action>
[[gnu::always_inline]] inline void each_picked(std::span<const PackedBox> boxes, Pick pick, Action action) {
    // Up to 64 are tried before any is visited, as each loop's end is a branch to guess.
    for (std::size_t end = boxes.size(); end != 0;) {
        const std::size_t first = (end - 1) / 64 * 64;
        std::uint64_t hits = 0;
#pragma GCC unroll 1
        for (std::size_t eight = (end + 7) / 8 * 8; eight != first; eight -= 8)
            hits = (hits << 8) | pick(boxes.data() + eight - 8);
        // The last eight may reach into unused room.
        for (hits &= ~std::uint64_t{0} >> (-end % 64); hits != 0;) {
            const auto last = static_cast<unsigned>(63 - std::countl_zero(hits));
            hits ^= std::uint64_t{1} << last;
            action(first + last);
        }
        end = first;
    }
}

template <class Action>
[[gnu::always_inline]] inline void each_meeting(std::span<const PackedBox> boxes, const PackedProbe& area,
                                                Action action) {
    each_picked(boxes, [&](const PackedBox* eight) { return area.meeting(eight); }, action);
}

}  // namespace whipcrack
