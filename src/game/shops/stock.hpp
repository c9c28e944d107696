// What shops have on their shelves.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// Puts one item up for sale in the tile at x, y.
void stock_shelf(Play& play, Shop shop, Real x, Real y);

void put_up_prize(Play& play, Real x, Real y);

/// From level 3 on, each level adds a tenth.
constexpr int price_on_level(int price, int level) { return level > 2 ? price + (price / 10 * (level - 2)) : price; }

}  // namespace whipcrack
