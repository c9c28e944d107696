// Judging a fight with Olmec, who must be led to slam his way down to the lava.
#pragma once

#include "search/guide.hpp"

namespace whipcrack::search {

/// `to_door` is the player's time from where the last door will be.
float frames_to_finish_olmec(const World& world, const Surroundings& around, const Times& times, float to_door);

/// It differs between fights that should not crowd each other out of a search.
int stage_of_fight(const World& world, const Surroundings& around, const Times& times);

}  // namespace whipcrack::search
