#include "game/shops/trade.hpp"

#include "game/items/handling.hpp"
#include "game/items/pickups.hpp"
#include "game/monsters/damsel.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

const char* outcry(const Play& play, Offence offence) {
    if (play.run.murderer) return "THAT'S THE KILLER! GET THEM!";
    switch (offence) {
        case Offence::Theft: return "THAT ISN'T PAID FOR!";
        case Offence::Vandalism: return "MY SHOP! MY BEAUTIFUL SHOP!";
        case Offence::Bombing: return "NO BOMBS ON THE PREMISES!";
        default: return "HANDS OFF MY STAFF!";
    }
}

/// Says whether he could afford it.
bool buy_held(Play& play, Item& item) {
    if (item.cost > play.run.money) {
        play.say(80, "COME BACK WHEN YOU CAN AFFORD IT.");
        release_held(play);
        empty_hands(play);
        return false;
    }
    play.record(&Statistics::items_bought);
    play.run.money -= item.cost;
    acquire_held(play, item);
    play.world.screens.message.frames = 80;
    return true;
}

void place_bet(Play& play) {
    const int stake = stake_at_dice(play.run.level);
    if (play.player.bet > 0) return play.say(200, "YOUR STAKE IS DOWN ALREADY.", "THROW BOTH DICE.");
    if (play.run.money < stake) return play.say(200, {"THE STAKE IS $", stake, ", AND YOU ARE SHORT."});
    play.record(&Statistics::dice_games_played);
    play.player.bet = stake;
    play.run.money -= stake;
    play.say(200, {"$", stake, " ON THE TABLE."}, "THROW BOTH DICE.");
}

void buy_kiss(Play& play, Damsel& damsel, bool turned_away) {
    const int price = price_of_a_kiss(play.run.level);
    if (!damsel.for_sale) return;
    if (turned_away || play.run.money < price)
        return play.say(200, {"THAT COSTS $", turned_away ? damsel.cost : price, "."}, "NO MONEY, NO ROMANCE.");
    if (damsel.held) return;
    play.record(&Statistics::kisses_bought);
    damsel.doing = Damsel::Kissing;
    damsel.show(kissing_sprite(play.world));
    play.run.money -= price;
    ++play.run.life;
    play.say(200, "THAT PUT SOME COLOUR IN YOUR CHEEKS!");
}

}  // namespace

void anger_shopkeeper(Play& play, const Body& scene, Offence offence) {
    auto* const keeper = as<Shopkeeper>(play.nearest(Kind::Shopkeeper, scene.x, scene.y));
    if (keeper == nullptr || keeper->mourned || keeper->angered) return;
    switch_to(*keeper, Shopkeeper::Attacking);
    play.say(80, outcry(play, offence));
    // quirk(mounting-grudge): each offence before his own next step adds to it, and he takes none off the screen.
    play.run.thief_level += play.run.thief_level > 0 ? 3 : 2;
}

void anger_all_shopkeepers(Play& play, Offence offence) {
    for (const Entity& keeper : play.each(Kind::Shopkeeper)) anger_shopkeeper(play, keeper, offence);
}

bool player_in_shop(Play& play) {
    const Entity& hero = play.hero();
    play.player.last_target = {hero.x, hero.y};
    return play.level.plan.shop_at(hero.x, hero.y);
}

void check_ownership(Play& play, Item& item) {
    if (play.run.wanted() || !play.exists(Kind::Shopkeeper)) {
        item.for_sale = false;
    } else if (play.world.in_level()) {
        if (!item.for_sale || play.level.plan.shop_at(item.x, item.y)) return;
        anger_shopkeeper(play, item, Offence::Theft);
    }
    play.record(&Statistics::items_stolen);
    item.cost = 0;
}

/// quirk(theft-in-order): this comes before the item's own check, and counts nothing as stolen.
void notice_shoplifting(Play& play, const Entity& hero) {
    Item* const item = held_goods(play);
    if (item == nullptr || (play.world.in_level() && player_in_shop(play))) return;
    acquire_held(play, *item);
    if (play.world.in_level()) anger_shopkeeper(play, hero, Offence::Theft);
}

void pay(Play& play, const Entity& hero) {
    if (!play.pressed(Action::Pay) || !play.world.in_level() || !play.player.in_control || play.player.helpless())
        return;
    if (!player_in_shop(play) || !play.exists(Kind::Shopkeeper)) return;
    Item* const item = held_goods(play);
    const bool turned_away = item != nullptr && !buy_held(play, *item);
    if (play.run.wanted()) return;

    const Shop shop = as<Shopkeeper>(*play.first(Kind::Shopkeeper)).shop;
    const bool at_dice = play.level.black_market ? play.level.plan[section_at(hero.x, hero.y)] == Role::ShopMirrored
                                                 : shop == Shop::Dice;
    if (at_dice) place_bet(play);
    if (shop == Shop::Kissing && play.distance(hero, Kind::Damsel) < 16)
        buy_kiss(play, as<Damsel>(*play.nearest(Kind::Damsel, hero.x, hero.y)), turned_away);
}

}  // namespace whipcrack
