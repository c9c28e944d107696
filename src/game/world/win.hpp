#pragma once

#include "game/world/run.hpp"

namespace whipcrack {

/// A won run's own figures. The game forgets them when it starts over.
struct Win {
    int level = 0;
    int life = 0;
    int bombs = 0;
    int ropes = 0;
    int money = 0;  ///< With the ending's reward once that is paid, as in the high scores.
    int kills = 0;
    int damsels_saved = 0;
    int milliseconds = 0;        ///< By the game's own clock.
    bool custom_levels = false;  ///< It was the end of a chain of custom levels, which no record counts.

    bool operator==(const Win&) const = default;
};

constexpr Win win_of(const Run& run, bool custom_levels) {
    return {run.level, run.life,          run.bombs, run.ropes,    run.money,
            run.kills, run.damsels_saved, run.ticks, custom_levels};
}

}  // namespace whipcrack
