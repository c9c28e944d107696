// What a beam tries from each world: keys to hold for a few frames.
#pragma once

#include "search/guide.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {

using Moves = FixedVector<HeldKeys, 32>;

/// In pixels a frame.
inline constexpr int running_speed = 6;

/// As at the start of a level: a jump is twice as fast as a run, until the player takes a step on the ground.
inline bool is_unbridled(const Player& player) { return player.top_speed > running_speed; }

/// It leaves out those that could make no difference there, or that are hardly ever of use.
Moves moves_from(const World& world, const Surroundings& around, const Times& times, const Aim& aim);

/// The keys for one frame of a move. Jump is let go and pressed again as needed, and the player goes in at a door.
HeldKeys keys_for(HeldKeys move, int frame, const World& world, const Times& times, const Aim& aim);

}  // namespace whipcrack::search
