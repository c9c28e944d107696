// What a replay turns out to be, when it is played.
#pragma once

#include "session/session.hpp"
#include "session/splits.hpp"

namespace whipcrack {

struct Review {
    Splits run;  ///< The last that was won, or else the last.
    bool from_boot = false;
    bool is_staged = false;           ///< It starts elsewhere, or its luck is rolled anew.
    int frames = 0;                   ///< As many as were played before the game quit.
    std::string_view cause_of_death;  ///< Empty unless that run ended so.

    /// None, unless it was won from the boot screen or a plain seed, with no luck rolled anew, and is no race.
    std::vector<Category> categories;
};

/// Whether it starts in a level with nothing but what its seed gives.
bool is_plain_seed(const Setup& setup);

/// Throws RunStopped.
Review review(const Pack& pack, const Replay& replay);

}  // namespace whipcrack
