#include "game/shops/counter.hpp"

#include "game/items/catalogue.hpp"
#include "game/items/handling.hpp"
#include "game/monsters/monster.hpp"
#include "game/shops/dice.hpp"
#include "game/shops/trade.hpp"
#include "game/world/key_names.hpp"

namespace whipcrack {
namespace {

/// Picking one draws a random number, so there must be 32, as in the original.
constexpr std::array<std::string_view, 32> shopkeepers_names{
    "AMARA",  "BASIL", "CASPAR", "DMITRI", "EZRA",  "FARID",  "GASPARD", "HAKIM", "IVO",    "JASPER", "KEMAL",
    "LUCAN",  "MILO",  "NESTOR", "OSRIC",  "PAVEL", "QUINCY", "RUFUS",   "SILAS", "TOBIAS", "ULRIC",  "VIKTOR",
    "WENDEL", "XAVI",  "YUSUF",  "ZOLTAN", "ANSEL", "BRUNO",  "COSMO",   "DARIO", "EMMETT", "FELIX"};

constexpr std::array<std::string_view, 7> trades{"SUNDRIES", "EXPLOSIVES", "ARMS",  "CURIOS",
                                                 "OUTFITS",  "DICE",       "KISSES"};

bool shares_section_with_player(const Play& play, const Shopkeeper& keeper) {
    return section_at(play.hero().x, play.hero().y) == section_at(keeper.x, keeper.y);
}

void welcome(Play& play, Shop shop) {
    if (shop == Shop::Ankh) return play.say(200, "FOR YOU, MY ONE REAL TREASURE.");
    const std::string_view name =
        shopkeepers_names[static_cast<std::size_t>(play.random.roll(0, shopkeepers_names.size() - 1))];
    const std::string_view key = control_mark(Action::Pay);
    Line offer;
    if (shop == Shop::Dice) offer = {key, " STAKES $", stake_at_dice(play.run.level), ". SEVEN OR MORE WINS."};
    if (shop == Shop::Kissing) offer = {key, " BUYS ONE FOR $", price_of_a_kiss(play.run.level), "."};
    play.say(200, {name, "'S ", trades[static_cast<std::size_t>(shop)], ". STEP INSIDE!"}, offer);
}

}  // namespace

void quote_price(Play& play) {
    const Item* const goods = held_goods(play);
    if (goods == nullptr) return;
    play.say(200, {item_type(goods->kind).pitch, ": $", goods->cost, "."},
             {control_mark(Action::Pay), " PAYS FOR IT."});
}

void mind_shop(Play& play, Shopkeeper& keeper) {
    const Contacts& touching = keeper.contacts;
    keeper.has_landed = false;
    ease_off_wall(keeper, touching);
    if (touching.left && touching.right) keeper.doing = Shopkeeper::Attacking;
    keeper.facing = facing_towards(play.hero().x, keeper.x + 8);
    if (keeper.vy < 0 && touching.top) keeper.vy = 0;

    if (play.run.wanted()) {
        keeper.doing = Shopkeeper::Patrolling;
    } else if (!keeper.welcomed && shares_section_with_player(play, keeper)) {
        keeper.welcomed = true;
        welcome(play, keeper.shop);
    }
    if (keeper.shop == Shop::Dice) settle_bet(play);
    else if (held_goods(play) != nullptr && shares_section_with_player(play, keeper))
        keeper.doing = Shopkeeper::Following;
}

void turn_to_player(Play& play, Shopkeeper& keeper, int frames) {
    if (keeper.frames_to_turn > 0) {
        --keeper.frames_to_turn;
    } else if (abs(offset_to_player(play, keeper).y) < 8 && on_floor(play, keeper) &&
               play.distance(keeper, Kind::Hero) > 16) {
        keeper.facing = facing_towards(play.hero().x, keeper.x);
        keeper.frames_to_turn = frames;
    }
}

void follow_customer(Play& play, Shopkeeper& keeper) {
    const Real distance = play.distance(keeper, Kind::Hero);
    keeper.image_speed = 0.5_r;
    if (keeper.contacts.side()) keeper.turn_round();
    turn_to_player(play, keeper, 10);
    const bool close_enough = distance < 12 || play.hero().y < keeper.y;
    keeper.vx = close_enough ? 0 : at_most(distance / 16 * 1.5_r, 3) * sign(keeper.facing);
    if (held_goods(play) == nullptr) keeper.doing = Shopkeeper::Idle;
}

}  // namespace whipcrack
