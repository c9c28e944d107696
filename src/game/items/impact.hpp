// What a flying thing does to the creatures that it hits.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// For any fast item but the three below.
void strike_creatures(Play& play, Actor& item);

/// For a jar or skull. Says whether it hit one, and so breaks.
bool smash_on_creatures(Play& play, Actor& item);

void strike_creatures_with_die(Play& play, Actor& die);

/// For a stunned monster.
void barge_into_monster(Play& play, Actor& thrown);

}  // namespace whipcrack
