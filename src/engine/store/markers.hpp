// Boxes that do nothing but sleep and wake. Even that is a rule, as it makes the lists take up a new order.
#pragma once

#include <utility>

#include "engine/store/packed_box.hpp"

namespace whipcrack {

class Markers {
public:
    void clear() { count_ = awake_ = under_kept_ = under_regained_ = 0; }

    /// False if there is no room.
    bool add(const Box& box) {
        if (count_ == capacity) return false;
        boxes_[count_] = PackedBox(corners_of(box));
        awake_ |= std::uint64_t{1} << count_++;
        under_kept_ = under(kept_);
        under_regained_ = under(regained_);
        return true;
    }

    // Each says whether any slept or woke.

    bool sleep_outside(const Box& pixels) { return set_awake(awake_ & under(pixels)); }
    bool wake_inside(const Box& pixels) { return set_awake(awake_ | under(pixels)); }
    /// As `sleep_outside` the first, and then `wake_inside` both.
    bool wake_only(const Box& kept, const Box& regained) {
        if (std::exchange(kept_, kept) != kept) under_kept_ = under(kept);
        if (std::exchange(regained_, regained) != regained) under_regained_ = under(regained);
        const bool any_slept = (awake_ & ~under_kept_) != 0;
        return set_awake(under_kept_ | under_regained_) || any_slept;
    }

private:
    static constexpr std::size_t capacity = 24;

    bool set_awake(std::uint64_t awake) { return std::exchange(awake_, awake) != awake; }

    [[nodiscard]] std::uint64_t under(const Box& pixels) const {
        const PackedProbe area(pixels);
        std::uint64_t found = 0;
#pragma GCC unroll 3
        for (std::size_t first = 0; first < capacity; first += 8) found |= area.meeting(&boxes_[first]) << first;
        return found & ((std::uint64_t{1} << count_) - 1);
    }

    std::size_t count_ = 0;
    std::uint64_t awake_ = 0;
    Box kept_;  ///< By the last `wake_only`.
    Box regained_;
    std::uint64_t under_kept_ = 0;
    std::uint64_t under_regained_ = 0;
    std::array<PackedBox, capacity> boxes_{};
};

}  // namespace whipcrack
