// Beam search: every few frames, try each move from each kept world, and keep the most promising of what comes of them.
#pragma once

#include <functional>

#include "search/guide.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {

struct Beam {
    int width = 64;  ///< How many worlds it keeps.
    unsigned seed = 0;
    Prices prices;
    int most_frames = 100'000;
    int spare_frames = 0;  ///< How long it goes on after the first way is found, for others.
};

/// Ways to the aim, the shortest first. At a door, each ends on the frame that leaves the room.
/// `go_on` is told how many more frames have been played.
std::vector<Keys> find_ways(const World& start, const Content& content, const Aim& aim, const Beam& beam,
                            const std::function<bool(int frames_played)>& go_on);

}  // namespace whipcrack::search
