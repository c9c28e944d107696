// What agents are rewarded for. No rule reads it.
#pragma once

#include "game/world/statistics.hpp"

namespace whipcrack {

struct Deeds {
    int stomps = 0;
    int kills = 0;      ///< Only those whose fatal blow was the player's. The game counts a trap's too.
    Statistics counts;  ///< Those kills and what `Play::record` counts, in custom levels too.

    void note_kill(Cause monster) {
        ++kills;
        ++counts.kills[monster];
    }
};

}  // namespace whipcrack
