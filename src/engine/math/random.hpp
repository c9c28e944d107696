// The one stream of random numbers. A draw too many or too few changes all that follows, so make each draw a
// statement of its own: C++ leaves the order of arguments open, and skips the right side of `&&`.
#pragma once

#include <array>
#include <cstdint>

#include "engine/math/real.hpp"

namespace whipcrack {

class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::int32_t seed) : state_(static_cast<std::uint32_t>(seed)) {}

    [[nodiscard]] constexpr std::uint32_t state() const { return state_; }

    /// Draws whose results nobody looks at.
    constexpr void skip(int draws) {
        for (; draws > 0; --draws) state_ = (state_ * multiplier) + 1;
    }

    /// Any number of draws, in one go.
    struct Leap {
        std::uint32_t factor = 1;
        std::uint32_t offset = 0;

        [[nodiscard]] constexpr Leap and_one_more() const { return {factor * multiplier, (offset * multiplier) + 1}; }
    };
    /// By the number of draws.
    template <std::size_t Count>
    static constexpr std::array<Leap, Count> leaps() {
        std::array<Leap, Count> table;
        for (std::size_t draws = 1; draws < Count; ++draws) table[draws] = table[draws - 1].and_one_more();
        return table;
    }
    constexpr void skip(Leap leap) { state_ = (state_ * leap.factor) + leap.offset; }

    /// From 0 up to, but not including, `limit`.
    constexpr Real below(Real limit) {
        skip(1);
        return Real(state_ / 4294967296.0) * limit;
    }

    /// From `lowest` to `highest`, both included.
    constexpr int roll(int lowest, int highest) {
        // Just what `floored(below(count))` gives, while the product fits a double.
        const std::int64_t count = highest - lowest + 1;
        skip(1);
        return static_cast<int>((state_ * count) >> 32) + lowest;
    }

    constexpr bool one_in(int chances) { return roll(1, chances) == 1; }

    /// One roll less another.
    constexpr int difference(int lowest, int highest) {
        const int first = roll(lowest, highest);
        return first - roll(lowest, highest);
    }

    /// One fraction of `limit` less another.
    constexpr Real wobble(Real limit) {
        const Real first = below(limit);
        return first - below(limit);
    }

    /// Up to `reach` pixels either way on each axis, likelier near the middle. Four draws.
    constexpr Point around(Real x, Real y, int reach) {
        x += roll(0, reach);
        x -= roll(0, reach);
        y += roll(0, reach);
        y -= roll(0, reach);
        return {x, y};
    }

    /// From `lowest` to `highest` pixels right of and below a corner. Two draws.
    constexpr Point beyond(Real x, Real y, int lowest, int highest) {
        x += roll(lowest, highest);
        y += roll(lowest, highest);
        return {x, y};
    }

private:
    static constexpr std::uint32_t multiplier = 0x08088405;

    std::uint32_t state_ = 0;
};

}  // namespace whipcrack
