// The Shopkeeper once he is angry: he runs, jumps, shoots, and throws whoever he catches.
#include "game/shops/shopkeeper.hpp"

#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/items/weapons.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/touch.hpp"
#include "game/player/hands.hpp"
#include "game/screens/challenges.hpp"
#include "game/shops/counter.hpp"

namespace whipcrack {
namespace {

constexpr BrawlerSprites sprites{Sprite::ShopLeft,  Sprite::ShopRunLeft, Sprite::ShopStunL, Sprite::ShopBounceL,
                                 Sprite::ShopFallL, Sprite::ShopDieLL,   Sprite::ShopDieLR, Sprite::ShopDieL,
                                 Sprite::ShopHeldL, Sprite::ShopDHeldL};
constexpr int frames_to_reload = 30;
constexpr int firing_range = 96;

void create_shopkeeper(Play& play, Actor& keeper) {
    create_monster(play, keeper);
    keeper.own = own::Shopkeeper{};
}

void count_murder(Play& play, Actor& keeper) {
    keeper.counts_as_kill = true;
    count_kill(play, keeper);
}

void be_crushed_in_shop(Play& play, Actor& keeper) {
    spill_blood(play, keeper.x + 8, keeper.y + 8, 3);
    play.sound(Sound::CavemanDie);
    if (keeper.hit_points > 0) count_murder(play, keeper);
    play.run.murderer = true;
    if (!keeper.is_down()) drop_gun(play, keeper);
    play.destroy(keeper);
}

bool spots_player(Play& play, const Actor& keeper) {
    const Point him = offset_to_player(play, keeper);
    return abs(him.x) < 4 || (!play.player.dead && him.y < 16 && play.distance(keeper, Kind::Player1) < 64);
}

void stand_guard(Play& play, Actor& keeper) {
    keeper.bounced = false;
    if (keeper.vy < 0 && keeper.contacts.top) keeper.vy = 0;
    if (keeper.contacts.bottom && keeper.counter > 0) --keeper.counter;
    if (keeper.counter < 1) set_off(play, keeper);
}

void walk_beat(Play& play, Actor& keeper) {
    keeper.image_speed = 0.5_r;
    if (keeper.contacts.side()) keeper.turn_round();
    // quirk(short-beat): he looks for floor at the height of his head, so he stops after every step.
    if (!wall_ahead(play, keeper, keeper.facing)) rest(play, keeper, Status::Patrolling);
    keeper.vx = 1.5_r * sign(keeper.facing);
    if (play.random.one_in(100)) rest(play, keeper, Status::Patrolling);
}

void fire_shotgun(Play& play, Actor& keeper) {
    const Facing facing = keeper.facing;
    flash_muzzle(play, facing, keeper.x + by_side(facing, 0, 16), keeper.y + 9);
    for (int count = 0; count < shotgun_pellets; ++count) {
        Actor& pellet = shoot(play, Kind::Bullet, keeper, facing, {keeper.x + by_side(facing, 4, 12), keeper.y + 8});
        pellet.vy = play.random.wobble(1);
        pellet.safe = true;
        if (play.solid_at(pellet.x, pellet.y)) play.destroy(pellet);
    }
    keeper.set_velocity(keeper.vx - (3 * sign(facing)), keeper.vy - 1);
    keeper.as<own::Shopkeeper>().frames_to_fire = frames_to_reload;
}

/// Over a wall or a gap ahead, unless the player is just below.
bool wants_to_jump(Play& play, const Actor& keeper) {
    const Actor& hero = play.hero();
    if (hero.y > keeper.y && abs(hero.x - (keeper.x + 8)) < 64) return false;
    const Real ahead = keeper.x + by_side(keeper.facing, -16, 32);
    return play.solid_at(ahead, keeper.y) || (hero.y <= keeper.y + 16 && !play.solid_at(ahead, keeper.y + 16));
}

void attack(Play& play, Actor& keeper) {
    auto& state = keeper.as<own::Shopkeeper>();
    keeper.image_speed = 1;
    if (!std::exchange(state.angered, true)) {
        for (Actor& item : play.each(Kind::Item)) {
            item.cost = 0;
            item.for_sale = false;
        }
    }
    turn_to_player(play, keeper, 20);
    if (keeper.contacts.side()) keeper.turn_round();
    keeper.vx = 3 * sign(keeper.facing);

    const Point him = offset_to_player(play, keeper);
    if (state.has_gun && state.frames_to_fire > 0) --state.frames_to_fire;
    else if (state.has_gun && abs(him.y) < 32 && him.x * sign(keeper.facing) > 0 &&
             play.distance(keeper, Kind::Player1) < firing_range)
        fire_shotgun(play, keeper);

    if (keeper.contacts.bottom && wants_to_jump(play, keeper) && !under_ceiling(play, keeper, 4))
        keeper.vy = -play.random.roll(7, 8);
    if (!keeper.contacts.bottom && him.y > 0) keeper.vx = 1.5_r * sign(keeper.facing);
    if (play.player.dead) keeper.status = Status::Walking;
}

void reel_shopkeeper(Play& play, Actor& keeper) {
    if (keeper.contacts.bottom) keeper.show(sprites.stunned);
    else if (keeper.bounced) keeper.show(keeper.vy < 0 ? sprites.bouncing : sprites.dropping);
    else keeper.show(keeper.vx < 0 ? sprites.flung : sprites.flung_back);
    lie_stunned(play, keeper, 3, Status::Attacking);
}

void be_robbed(Play& play, Actor& keeper) {
    count_murder(play, keeper);
    play.run.murderer = true;
    for (int nuggets = play.random.roll(1, 4); nuggets > 0; --nuggets) {
        Actor& gold = play.spawn(Kind::GoldNugget, keeper.x + 8, keeper.y + 8);
        gold.set_velocity(play.random.difference(1, 3), -1);
    }
}

void lie_dead_in_shop(Play& play, Actor& keeper) {
    if (!std::exchange(keeper.mourned, true)) {
        if (play.world.room == Room::Stars) score_in_challenge(play);
        else be_robbed(play, keeper);
        play.sound(Sound::CavemanDie);
    }
    keeper.show(sprites.dead);
    if (!keeper.at_rest()) keeper.status = Status::Stunned;
}

void behave_as_shopkeeper(Play& play, Actor& keeper) {
    if (keeper.status == Status::Idle || keeper.status == Status::Following) quote_price(play);
    if ((keeper.status == Status::Patrolling || keeper.status == Status::Walking) && spots_player(play, keeper))
        keeper.status = Status::Attacking;
    switch (keeper.status) {
        case Status::Idle: return mind_shop(play, keeper);
        case Status::Following: return follow_customer(play, keeper);
        case Status::Patrolling: return stand_guard(play, keeper);
        case Status::Walking: return walk_beat(play, keeper);
        case Status::Attacking: return attack(play, keeper);
        case Status::Stunned: return reel_shopkeeper(play, keeper);
        case Status::Dead: return lie_dead_in_shop(play, keeper);
        default: return;
    }
}

void step_shopkeeper(Play& play, Actor& keeper) {
    endure_world(play, keeper);
    if (!in_view(play, keeper)) return;
    fall(play, keeper);
    keeper.vy = at_most(keeper.vy, 8);
    keeper.contacts = play.contacts_of(keeper);
    if (keeper.contacts.bottom && keeper.status != Status::Stunned) keeper.vy = 0;
    if (brawler_crushed(play, keeper)) be_crushed_in_shop(play, keeper);
    if (!keeper.is_down() && keeper.hit_points < 1) keeper.status = Status::Dead;
    behave_as_shopkeeper(play, keeper);
    if (keeper.is_down()) {
        drop_gun(play, keeper);
        come_to_rest(keeper);
    }
    finish_brawler_step(keeper, sprites);
}

void create_challenger(Play& play, Actor& keeper) {
    create_shopkeeper(play, keeper);
    keeper.status = Status::Attacking;
    keeper.as<own::Shopkeeper>().has_gun = false;
}

void step_challenger(Play& play, Actor& keeper) {
    step_shopkeeper(play, keeper);
    if (keeper.status != Status::Dead || keeper.as<own::Shopkeeper>().frames_to_vanish-- > 0) return;
    spill_blood(play, keeper.x + 8, keeper.y + 8, 3);
    play.destroy(keeper);
}

void touch_as_shopkeeper(Play& play, Actor& keeper, Actor& /*hero*/) {
    const bool peaceful = keeper.status == Status::Idle || keeper.status == Status::Following;
    if (!peaceful && keeper.hit_points >= 1 && !play.player.helpless()) wrestle(play, keeper, Sprite::ShopThrowL);
}

void snatch_gun(Play& play, Actor& keeper, Actor& gun) {
    bool& has_gun = keeper.as<own::Shopkeeper>().has_gun;
    if (keeper.hit_points <= 0 || keeper.status != Status::Attacking || has_gun) return;
    slip_from_hands(play, gun);
    play.destroy(gun);
    has_gun = true;
}

void resume_attack(Play& /*play*/, Actor& keeper) {
    finish_throw(keeper, Sprite::ShopThrowL, sprites.stand, Status::Attacking);
}

}  // namespace

void drop_gun(Play& play, Actor& keeper) {
    if (!std::exchange(keeper.as<own::Shopkeeper>().has_gun, false)) return;
    Actor& gun = spawn_free(play, Kind::Shotgun, keeper.x + 8, keeper.y + 8);
    gun.vy = play.random.roll(4, 6);
    gun.vx = play.random.roll(4, 6) * (keeper.vx < 0 ? -1 : 1);
}

const Behaviour behaviour::shopkeeper{
    .create = create_shopkeeper,
    .timers = {{{provocation_over, do_nothing}}},
    .step = step_shopkeeper,
    .meetings = {{{Kind::Character, touch_as_shopkeeper}, {Kind::Shotgun, snatch_gun}}},
    .animation_end = resume_attack,
};

const Behaviour behaviour::challenger{.create = create_challenger, .step = step_challenger};

}  // namespace whipcrack
