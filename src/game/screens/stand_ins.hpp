// Who appear between levels.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// The player's stand-in between levels, and in the vault, where the ground wakes under it and it then hovers on the
/// lift.
struct Walker : Entity {
    static constexpr auto families = std::to_array({Kind::Walker});
    enum class Doing : std::uint8_t { Idle, Walking, Waking, Hovering };
    using enum Doing;

    Doing doing = Idle;
};

struct GratefulDamsel : Entity {
    static constexpr auto families = std::to_array({Kind::GratefulDamsel});
    enum class Doing : std::uint8_t { Idle, Kissing };
    using enum Doing;

    Doing doing = Idle;
    bool kissed = false;
};

}  // namespace whipcrack
