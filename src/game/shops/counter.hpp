// The Shopkeeper at his trade.
#pragma once

#include "game/shops/shopkeeper.hpp"

namespace whipcrack {

/// Says what the item in the player's hands costs.
void quote_price(Play& play);

/// Stands at his counter, greets, and runs the dice game.
void mind_shop(Play& play, Shopkeeper& keeper);

/// Stays close to a customer who holds his goods.
void follow_customer(Play& play, Shopkeeper& keeper);

/// Faces the player if they are level, and then keeps his way for so many frames.
void turn_to_player(Play& play, Shopkeeper& keeper, int frames);

}  // namespace whipcrack
