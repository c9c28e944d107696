// Making an item his own.
#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

/// Equipment is put on and supplies are packed. A weapon or Damsel with a price just loses it.
void acquire_held(Play& play, Item& item);

/// Turns equipment or supplies into what they give. Says whether it was either.
bool absorb(Play& play, Item& item);

}  // namespace whipcrack
