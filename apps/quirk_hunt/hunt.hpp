#pragma once

#include <filesystem>

#include "content/pack.hpp"

namespace whipcrack {

struct Hunt {
    int first_seed = 1;
    int seeds = 1000;
    int level = 0;  ///< With 0, the seeds take the levels in turn.
    std::filesystem::path out;

    [[nodiscard]] int level_for(int seed, int last_level) const { return level > 0 ? level : 1 + (seed % last_level); }
};

/// Plays each seed once, prints the oddities by cause, and writes the shortest replay of each.
void hunt_frames(const Pack& pack, const Hunt& hunt);

/// Prints how many exits seem to need a bomb or a rope, and searches up to `searches` of each verdict in each area.
void hunt_exits(const Pack& pack, const Hunt& hunt, int searches);

}  // namespace whipcrack
