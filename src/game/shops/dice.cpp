#include "game/shops/dice.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"
#include "game/items/impact.hpp"
#include "game/items/item.hpp"
#include "game/shops/stock.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr std::array faces{Sprite::Dice1, Sprite::Dice2, Sprite::Dice3, Sprite::Dice4, Sprite::Dice5, Sprite::Dice6};

void create_die(Play& play, Die& die) {
    create_item(play, die);
    die.face = play.random.roll(1, 6);
}

void fly_as_die(Play& play, Die& die) {
    move(play, die);
    const Contacts touching = play.contacts_of(die);
    if (!touching.bottom && die.vy < 6) die.vy += die.gravity;
    if (touching.side()) bounce_off_wall(die);
    if (touching.bottom) land(play, die);
    ease_off_wall(die, touching);
    if (under_ceiling(play, die)) rebound_from_ceiling(die);
    die.depth = play.run.has(Gear::Spectacles) ? depth::foremost : depth::behind_ground;
    sink_in_lava(play, die);
    if (under_lava(play, die)) play.destroy(die);
}

void show_face(Play& play, Die& die) {
    if (die.faster_than(2)) {
        die.show(Sprite::DiceRoll);
        die.face = play.random.roll(1, 6);
        if (play.player.bet > 0) die.rolling = true;
    } else if (on_floor(play, die)) {
        if (die.rolling && die.vy == 0) {
            // Throwing the same die twice is cheating.
            // quirk(dice-next-door): it offends whoever is nearest to the die, who need not own it.
            if (die.rolled) anger_shopkeeper(play, die, Offence::Theft);
            die.rolling = false;
            die.rolled = true;
        }
        die.show(faces[static_cast<std::size_t>(die.face - 1)]);
    }
}

void step_die(Play& play, Die& die) {
    if (play.view.sees(die, 16, 16)) {
        if (play.world.in_level() && !play.level.plan.shop_at(die.x, die.y))
            anger_shopkeeper(play, die, Offence::Theft);
        if (die.held) follow_hands(play, die, -2, 0);
        else fly_as_die(play, die);
        if (!play.player.grip) die.held = false;
        if (die.faster_than(3)) strike_creatures_with_die(play, die);
    }
    show_face(play, die);
}

/// The prize comes out from behind the glass, and a new one takes its place.
void award_prize(Play& play) {
    for (Item& prize : play.each<Item>()) {
        if (!prize.is_prize) continue;
        kick_up_dust(play, prize.x, prize.y);
        put_up_prize(play, prize.x, prize.y);
        prize.x += 32 * sign(facing_towards(play.hero().x, prize.x));
        kick_up_dust(play, prize.x, prize.y);
        prize.cost = 0;
        prize.for_sale = prize.is_prize = false;
    }
}

}  // namespace

void settle_bet(Play& play) {
    if (play.player.bet <= 0 || play.count(Kind::Dice) != 2) return;
    int total = 0;
    for (const Die& die : play.each<Die>()) {
        if (!die.rolled) return;
        total += die.face;
    }
    play.record(total >= 7 ? &Statistics::dice_games_won : &Statistics::dice_games_lost);
    play.say(200, {"THE DICE SHOW ", total, "."},
             total == 7  ? "THE PRIZE IS YOURS!"
             : total > 7 ? "DOUBLE YOUR MONEY!"
                         : "THE HOUSE THANKS YOU.");
    if (total == 7) award_prize(play);
    if (total > 7) play.run.earn(2 * play.player.bet);
    play.player.bet = 0;
    for (Die& die : play.each<Die>()) die.rolled = false;
}

const Behaviour behaviour::die = Rules<Die>{.create = rule<create_die>, .step = rule<step_die>};

}  // namespace whipcrack
