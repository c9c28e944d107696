// What lasts from one run to the next, besides the high scores themselves.
#pragma once

#include "game/world/run.hpp"

namespace whipcrack {

enum class Challenge : std::uint8_t { Sun, Moon, Stars, Count };

/// The places of the original's ten saved numbers.
enum class Record : std::uint8_t {
    Money,
    Seconds,
    Kills,
    Saves,
    Plays,
    Wins,
    Deaths,
    OddTunnel,
    EvenTunnel,
    Challenges,
    Count
};

/// What each shortcut costs.
inline constexpr std::array tunnel_prices{100000, 200000, 300000};

struct Career {
    bool first_time = false;  ///< The start door leads to the tutorial.
    bool keeps_score = false;
    bool used_shortcut = false;

    /// What is still owed for the first and later the third shortcut, and for the second. Each is a dollar over the
    /// price until he has passed that way once.
    int odd_tunnel = 0;
    int even_tunnel = 0;

    ByEnum<Challenge, int> challenge_scores;  ///< Of the last try.
    ByEnum<Record, bool> just_beaten;
};

}  // namespace whipcrack
