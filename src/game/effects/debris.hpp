// What blood, flames, bones and magma share.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

struct Debris : Mover {
    static constexpr auto families = std::to_array({Kind::Debris});

    int life = 60;
    bool bounces = true;
};

struct Blood : Debris {
    static constexpr auto families = std::to_array({Kind::Blood});

    bool can_be_drunk = false;  ///< From the Kapala.
};

void create_debris(Play& play, Debris& piece);
void step_debris(Play& play, Debris& piece);

/// For a flame that meets water or lava.
void douse(Play& play, Entity& flame, Body& water);

}  // namespace whipcrack
