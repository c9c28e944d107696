#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// It moves by its velocity and falls by its gravity, through other solids.
struct MovingSolid : Mover {
    static constexpr auto families = std::to_array({Kind::MovingSolid});

    /// Whether `move_solids` would leave it as it is.
    [[nodiscard]] bool stays() const { return is_still() && gravity.raw() == 0; }
};

/// One that can be pushed.
struct LooseBlock : Mover {
    static constexpr auto families = std::to_array({Kind::LooseBlock});
};

/// Moves boulders and the like, which carry and shove the player, and lets blocks that can be pushed fall.
void move_solids(Play& play);

}  // namespace whipcrack
