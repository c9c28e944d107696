// Blocks, and what they leave when they break.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

struct Rubble {
    Sprite large;
    Sprite small;
};

inline constexpr Rubble sandstone{Sprite::RubbleTan, Sprite::RubbleTanSmall};

inline bool leaves_rubble(const Play& play, const Body& block) {
    return !block.leaves_no_rubble && !play.level.solids_leave_no_rubble;
}

void drop_rubble(Play& play, const Body& block, const Rubble& rubble);

void remove_unsupported_spikes(Play& play);

}  // namespace whipcrack
