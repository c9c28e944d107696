// The ways to carry out a Quest.
#pragma once

#include <functional>

#include "search/quest.hpp"

namespace whipcrack::search {

struct Progress {
    std::int64_t frames_played = 0;  ///< On all branches.
    int level = 0;                   ///< That is being searched.
    int percent = 0;                 ///< Of the way through it, at the nearest that the player has come.
};

struct Found {
    Replay replay;
    int milliseconds = 0;  ///< By the game's own clock.
};

struct Watch {
    /// It is asked many times a second, by one thread at a time.
    std::function<bool(const Progress&)> go_on;
    /// Each is better than the last.
    std::function<void(const Found&)> found = [](const Found&) {};
};

/// Whether the level that it starts in has anywhere to go.
bool has_goal(const Quest& quest);

/// The first way that turns up, for a quest of one level. It is the same however long `go_on` would have allowed.
std::optional<Found> find_any(const Quest& quest, const Watch& watch);

/// Better and better ways, until `go_on` says no or they stop coming. Nothing if none beats the quest's own.
std::optional<Found> find_fastest(const Quest& quest, const Watch& watch, std::size_t threads, unsigned seed = 0);

}  // namespace whipcrack::search
