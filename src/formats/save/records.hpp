// The original's ten saved numbers, by what they mean.
#pragma once

#include <string_view>
#include <vector>

#include "game/world/setup.hpp"

namespace whipcrack {

inline constexpr int most_shortcuts = 3;
inline constexpr int largest_record = 999'999;
inline constexpr int largest_money_record = 2'000'000'000;
inline constexpr int largest_room_score = 99;

struct Records {
    bool first_time = true;  ///< The game has never been started.
    int money = 0;
    int seconds = 0;  ///< Of the fastest win, or 0.
    int kills = 0;
    int saves = 0;
    int plays = 0;
    int wins = 0;
    int deaths = 0;
    int sun = 0;
    int moon = 0;
    int stars = 0;
    int shortcuts = 0;
    int owed = 100'001;  ///< For the next shortcut. It is a dollar over the price until the Tunnel Man has named it.

    bool operator==(const Records&) const = default;
};

Records records_of(const HighScores& scores);
HighScores high_scores_of(const Records& records);

/// `saved` once a game has gone from `before` to `after`. It differs from `before` if another game has saved since.
Records merged(const Records& saved, const Records& before, const Records& after);

/// The better of each record, and the higher of each count. Counts are not added, as the two may share a past.
Records best_of(const Records& one, const Records& other);

/// What these records open, for people to read.
std::vector<std::string_view> unlocks(const Records& records);

}  // namespace whipcrack
