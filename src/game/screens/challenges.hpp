// The rooms behind the gold trophies: outlast the Sun's traps, shoot the Moon's targets, fight the Stars' shopkeepers.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

inline constexpr int best_challenge_score = 99;

inline void score_in_challenge(Play& play) {
    int& score = play.world.screens.challenge.score;
    score = std::min(score + 1, best_challenge_score);
}

/// For his death in one.
void end_challenge(Play& play);

}  // namespace whipcrack
