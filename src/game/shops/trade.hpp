// Buying, stealing, and what a shopkeeper makes of it.
#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

enum class Offence : std::uint8_t { Theft, Vandalism, Bombing, HurtingDamsel };

constexpr int price_of_a_kiss(int level) { return 10000 + (5000 * (level - 2)); }
constexpr int stake_at_dice(int level) { return 1000 + (500 * level); }

/// The one nearest to the deed, if he is awake.
void anger_shopkeeper(Play& play, const Body& scene, Offence offence);
void anger_all_shopkeepers(Play& play, Offence offence);

bool player_in_shop(Play& play);

/// For an item with a price, which it loses once it leaves the shop or there is nobody to pay.
void check_ownership(Play& play, Item& item);

void notice_shoplifting(Play& play, const Entity& hero);

/// The pay key: buys what he holds, places a bet, or buys a kiss.
void pay(Play& play, const Entity& hero);

}  // namespace whipcrack
