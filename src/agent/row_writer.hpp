// What the rows of the symbolic observation share.
#pragma once

#include <algorithm>

#include "engine/math/real.hpp"

namespace whipcrack::agent {

/// The observation space has the same bounds.
inline constexpr int farthest_offset = 1024;
inline constexpr int fastest_speed = 32;

template <class Number>
float within(Number value, int lowest, int highest) {
    return static_cast<float>(std::clamp<Number>(value, lowest, highest));
}

inline float speed_of(Real moved) { return within(moved.raw(), -fastest_speed, fastest_speed); }

/// Gives a function that writes its arguments one after another.
inline auto row_writer(float* to) {
    return [to](auto... values) mutable { ((*to++ = static_cast<float>(values)), ...); };
}

}  // namespace whipcrack::agent
