// What agents are rewarded for. No rule reads it.
#pragma once

#include "game/world/statistics.hpp"

namespace whipcrack {

struct Deeds {
    int stomps = 0;
    int lashes = 0;     ///< Of the whip or a blade, that told on a monster.
    int hits = 0;       ///< On a monster, by something that anyone threw, shot or blew up.
    Statistics counts;  ///< The kills and what `Play::record` counts, in custom levels too.
};

}  // namespace whipcrack
