// What a flying thing does to the creatures that it hits.
#pragma once

#include "game/items/item.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {

/// For any fast item but the three below.
void strike_creatures(Play& play, Item& item);

/// For a jar or skull. Says whether it hit one, and so breaks.
bool smash_on_creatures(Play& play, Item& item);

void strike_creatures_with_die(Play& play, Item& die);

/// For a stunned monster.
void barge_into_monster(Play& play, Monster& thrown);

}  // namespace whipcrack
