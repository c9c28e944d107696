// What the rows of the symbolic observation share.
#pragma once

#include <algorithm>

#include "engine/store/entity.hpp"

namespace whipcrack::agent {

/// The observation space has the same bounds.
inline constexpr int farthest_offset = 1024;
inline constexpr int fastest_speed = 32;

template <class Number>
float within(Number value, int lowest, int highest) {
    return static_cast<float>(std::clamp<Number>(value, lowest, highest));
}

[[gnu::always_inline]] inline TwoDoubles both_within(TwoDoubles pair, double limit) {
    const TwoDoubles limits{limit, limit};
    pair = pair < limits ? pair : limits;
    return pair > -limits ? pair : -limits;
}

[[gnu::always_inline]] inline TwoDoubles speed_of(const Entity& entity) {
    return both_within(entity.position() - TwoDoubles{entity.previous.x.raw(), entity.previous.y.raw()}, fastest_speed);
}

/// Gives a function that writes its arguments one after another.
inline auto row_writer(float* to) {
    return [to](auto... values) mutable { ((*to++ = static_cast<float>(values)), ...); };
}

}  // namespace whipcrack::agent
