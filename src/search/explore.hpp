// Finds some way to an aim, however roundabout. It copes with puzzles that a beam does not.
#pragma once

#include <functional>
#include <optional>

#include "search/chart.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {

struct Exploring {
    std::int64_t frames_played = 0;  ///< On all branches.
    int percent = 0;                 ///< Of the guessed distance, at the nearest that the player has come.
};

/// Searches for as long as `go_on` agrees. That is asked every few hundred frames, and has no other bearing on the
/// result. At a door, the keys end on the frame that leaves the room.
std::optional<Keys> explore(const World& start, const Content& content, const Aim& aim, unsigned seed,
                            const std::function<bool(const Exploring&)>& go_on);

}  // namespace whipcrack::search
