// The feats that the benchmark counts. docs/benchmark.md lists them.
#pragma once

#include <span>
#include <string_view>

#include "formats/replay/replay.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {

/// A bit for each of `achievement_names`, from the lowest.
using Feats = std::uint64_t;

std::vector<std::string_view> achievement_names();

class Achiever {
public:
    /// What the player has by now earns nothing.
    void begin(const World& world);
    /// Call it after each frame that began in a level, with the player not yet in a doorway. Gives those newly earned.
    Feats note(const World& world);

    [[nodiscard]] Feats earned() const { return earned_; }

    /// What the world itself does not remember.
    struct Past {
        Run first;
        Run before;  ///< As of the frame before.
        Deeds deeds_before;
        Kind first_held = Kind::None;
        bool first_faced_anger = false;
        bool was_hurt = false;  ///< In this level.
        int exits = 0;
    };

private:
    Past past_;
    Feats earned_ = 0;
};

/// All that a replay earns, from `first_frame` on. Throws RunStopped.
Feats achievements_in(const Pack& pack, const Replay& replay, int first_frame);

}  // namespace whipcrack::agent
