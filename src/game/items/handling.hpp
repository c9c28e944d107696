// Taking things out of the bag, and letting go of them.
#pragma once

#include "game/core/grip.hpp"
#include "game/items/item.hpp"

namespace whipcrack {

/// What the player holds, if that is an item with a price. Otherwise null.
Item* held_goods(Play& play);

/// It leaves no pieces.
void destroy_held(Play& play);

/// Puts a new one of a stowable kind in his hands. Any other kind empties them.
void take_out(Play& play, Kind kind);

/// Once he has let go of a bomb or rope, he takes out what he stowed for it.
void take_out_next(Play& play);

/// An idol is lifted clear of the floor first.
void drop_held(Play& play, Real vx, Real vy);

/// The same for hands that are not empty, with no lift.
void let_fall(Play& play, Real vx, Real vy);

}  // namespace whipcrack
