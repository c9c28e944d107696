#pragma once

#include "game/items/idol.hpp"
#include "game/terrain/moving_solids.hpp"

namespace whipcrack {

/// A block of the floor under an idol.
struct TrapBlock : Entity {
    static constexpr auto families = std::to_array({Kind::TrapBlock});

    bool loosened = false;
    int frames_to_fall = 0;  ///< From then on.

    void list(Fields& fields) const {
        fields.add("armed", loosened);
        fields.add("counter", frames_to_fall);
    }
};

/// A ceiling or a door. It attacks by coming down, and then recovers on the floor.
struct Slab : MovingSolid {
    static constexpr auto families = std::to_array({Kind::CeilingTrap, Kind::Door});
    enum class Doing : std::uint8_t { Idle, Attacking, Recovering };
    using enum Doing;

    Doing doing = Idle;
};

/// What lifting an idol from its altar sets off.
void spring_idol_trap(Play& play, Idol& idol);

}  // namespace whipcrack
