// The smash trap rushes at the player along its row or column until it hits a wall.
#pragma once

#include "game/terrain/moving_solids.hpp"

namespace whipcrack {

struct SmashTrap : MovingSolid {
    static constexpr auto families = std::to_array({Kind::SmashTrap, Kind::SmashTrapLit});
    /// In the order in which it looks.
    enum class Way : std::uint8_t { Right, Down, Left, Up };
    enum class Doing : std::uint8_t { Idle, Attacking, Drowned };
    using enum Doing;

    Doing doing = Idle;
    Way way = Way::Right;
    bool hit = false;
    int frames_to_rest = 0;
    Real speed;

    void list(Fields& fields) const {
        MovingSolid::list(fields);
        fields.add("counter", frames_to_rest);
    }
};

}  // namespace whipcrack
