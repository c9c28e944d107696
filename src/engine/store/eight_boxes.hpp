// Boxes kept edge by edge, so that another is tried against eight at once. Far outside any room they blur together.
#pragma once

#include "engine/store/geometry.hpp"

namespace whipcrack {

/// A box as left, top, right and bottom, in a form that an array can hold.
struct Corners {
    FourInts four;
};

class EightBoxes {
public:
    EightBoxes() = default;
    explicit EightBoxes(const Corners* boxes) {
        const auto [near_first, far_first] = weave_four(boxes);
        const auto [near_last, far_last] = weave_four(boxes + 4);
        lefts_ = picked<0, 1, 2, 3, 8, 9, 10, 11>(near_first, near_last);
        tops_ = picked<4, 5, 6, 7, 12, 13, 14, 15>(near_first, near_last);
        rights_ = picked<0, 1, 2, 3, 8, 9, 10, 11>(far_first, far_last);
        bottoms_ = picked<4, 5, 6, 7, 12, 13, 14, 15>(far_first, far_last);
    }

    /// One box, eight times over.
    explicit EightBoxes(FourInts corners) {
        const EightShorts edges = narrowed(corners, corners);
        const auto doubled = std::bit_cast<FourInts>(picked<0, 0, 1, 1, 2, 2, 3, 3>(edges, edges));
        lefts_ = std::bit_cast<EightShorts>(picked<0, 0, 0, 0>(doubled, doubled));
        tops_ = std::bit_cast<EightShorts>(picked<1, 1, 1, 1>(doubled, doubled));
        rights_ = std::bit_cast<EightShorts>(picked<2, 2, 2, 2>(doubled, doubled));
        bottoms_ = std::bit_cast<EightShorts>(picked<3, 3, 3, 3>(doubled, doubled));
    }

    /// A bit for each that overlaps its match.
    [[nodiscard, gnu::always_inline]] unsigned meeting(const EightBoxes& other) const {
        const EightShorts apart =
            (lefts_ > other.rights_) | (tops_ > other.bottoms_) | (rights_ < other.lefts_) | (bottoms_ < other.tops_);
        return lane_bits(apart) ^ 255U;
    }

private:
    struct Woven {
        EightShorts near;  ///< Four lefts and four tops.
        EightShorts far;
    };

    static Woven weave(EightShorts a, EightShorts b) {
        return {picked<0, 8, 1, 9, 2, 10, 3, 11>(a, b), picked<4, 12, 5, 13, 6, 14, 7, 15>(a, b)};
    }
    static Woven weave_four(const Corners* boxes) {
        const auto [even, odd] = weave(narrowed(boxes[0].four, boxes[1].four), narrowed(boxes[2].four, boxes[3].four));
        return weave(even, odd);
    }

    EightShorts lefts_;
    EightShorts tops_;
    EightShorts rights_;
    EightShorts bottoms_;
};

}  // namespace whipcrack
