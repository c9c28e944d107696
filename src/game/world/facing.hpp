#pragma once

#include <cstdint>

#include "engine/math/real.hpp"

namespace whipcrack {

enum class Facing : std::uint8_t { Left, Right };

constexpr int sign(Facing facing) { return facing == Facing::Left ? -1 : 1; }
constexpr Facing opposite(Facing facing) { return facing == Facing::Left ? Facing::Right : Facing::Left; }
constexpr Facing facing_towards(Real target, Real from) { return target < from ? Facing::Left : Facing::Right; }

template <class Value>
constexpr Value by_side(Facing facing, Value left, Value right) {
    return facing == Facing::Left ? left : right;
}

}  // namespace whipcrack
