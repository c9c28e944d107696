// The Shopkeeper once he is angry: he runs, jumps, shoots, and throws whoever he catches.
#include "game/shops/shopkeeper.hpp"

#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/items/shots.hpp"
#include "game/items/weapons.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/touch.hpp"
#include "game/shops/counter.hpp"

namespace whipcrack {
namespace {

constexpr BrawlerSprites keeper_sprites{Sprite::ShopLeft,  Sprite::ShopRunLeft, Sprite::ShopStunL, Sprite::ShopBounceL,
                                        Sprite::ShopFallL, Sprite::ShopDieLL,   Sprite::ShopDieLR, Sprite::ShopDieL,
                                        Sprite::ShopHeldL, Sprite::ShopDHeldL};
constexpr int frames_to_reload = 30;
constexpr int firing_range = 96;

constexpr Species shopkeeper_species{.hit_points = 20,
                                     .bounds = upright,
                                     .image_speed = 0.5_r,
                                     .cause = Cause::Shopkeeper,
                                     .tallied = Tallied::Shopkeeper,
                                     .stomp = heavy_stomp,
                                     .build = Build::Keeper,
                                     .wind_up = Lash::Provokes,
                                     .crack = Lash::Provokes,
                                     .frames_stunned = 5,
                                     .favour = 12,
                                     .tile = '!'};
constexpr Species challenger_species = [] {
    Species same = shopkeeper_species;
    same.tile = '\0';
    return same;
}();

/// One of the Stars room's.
struct Challenger : Shopkeeper {
    int frames_to_vanish = 200;  ///< Once dead.
};

void count_murder(Play& play, Shopkeeper& keeper) {
    keeper.counts_as_kill = true;
    count_kill(play, keeper);
}

void be_crushed_in_shop(Play& play, Shopkeeper& keeper) {
    spill_blood(play, keeper.x + 8, keeper.y + 8, 3);
    play.sound(Sound::CavemanDie);
    if (keeper.hit_points > 0) count_murder(play, keeper);
    play.run.murderer = true;
    if (!keeper.is_down()) drop_gun(play, keeper);
    play.destroy(keeper);
}

bool spots_player(Play& play, const Shopkeeper& keeper) {
    const Point him = offset_to_player(play, keeper);
    return abs(him.x) < 4 || (!play.player.dead && him.y < 16 && play.distance(keeper, Kind::Hero) < 64);
}

void stand_guard(Play& play, Shopkeeper& keeper) {
    keeper.has_landed = false;
    if (keeper.vy < 0 && keeper.contacts.top) keeper.vy = 0;
    if (keeper.contacts.bottom && keeper.frames_to_go > 0) --keeper.frames_to_go;
    if (keeper.frames_to_go < 1) set_off(play, keeper);
}

void walk_beat(Play& play, Shopkeeper& keeper) {
    keeper.image_speed = 0.5_r;
    if (keeper.contacts.side()) keeper.turn_round();
    // quirk(short-beat): he looks for floor at the height of his head, so he stops after every step.
    if (!wall_ahead(play, keeper, keeper.facing)) rest(play, keeper, Shopkeeper::Patrolling);
    keeper.vx = 1.5_r * sign(keeper.facing);
    if (play.random.one_in(100)) rest(play, keeper, Shopkeeper::Patrolling);
}

void fire_shotgun(Play& play, Shopkeeper& keeper) {
    const Facing facing = keeper.facing;
    flash_muzzle(play, facing, keeper.x + by_side(facing, 0, 16), keeper.y + 9);
    for (int count = 0; count < shotgun_pellets; ++count) {
        Shot& pellet =
            as<Shot>(shoot(play, Kind::Bullet, keeper, facing, {keeper.x + by_side(facing, 4, 12), keeper.y + 8}));
        pellet.vy = play.random.wobble(1);
        pellet.spares_monsters = true;
        if (play.solid_at(pellet.x, pellet.y)) play.destroy(pellet);
    }
    keeper.set_velocity(keeper.vx - (3 * sign(facing)), keeper.vy - 1);
    keeper.frames_to_fire = frames_to_reload;
}

/// Over a wall or a gap ahead, unless the player is just below.
bool wants_to_jump(Play& play, const Shopkeeper& keeper) {
    const Entity& hero = play.hero();
    if (hero.y > keeper.y && abs(hero.x - (keeper.x + 8)) < 64) return false;
    const Real ahead = keeper.x + by_side(keeper.facing, -16, 32);
    return play.solid_at(ahead, keeper.y) || (hero.y <= keeper.y + 16 && !play.solid_at(ahead, keeper.y + 16));
}

void attack(Play& play, Shopkeeper& keeper) {
    keeper.image_speed = 1;
    // quirk(free-wares): this frees other shops' goods too, and the player need not be wanted.
    if (!std::exchange(keeper.angered, true)) {
        for (Item& item : play.each<Item>()) {
            item.cost = 0;
            item.for_sale = false;
        }
    }
    turn_to_player(play, keeper, 20);
    if (keeper.contacts.side()) keeper.turn_round();
    keeper.vx = 3 * sign(keeper.facing);

    const Point him = offset_to_player(play, keeper);
    if (keeper.has_gun && keeper.frames_to_fire > 0) --keeper.frames_to_fire;
    else if (keeper.has_gun && abs(him.y) < 32 && him.x * sign(keeper.facing) > 0 &&
             play.distance(keeper, Kind::Hero) < firing_range)
        fire_shotgun(play, keeper);

    if (keeper.contacts.bottom && wants_to_jump(play, keeper) && !under_ceiling(play, keeper, 4))
        keeper.vy = -play.random.roll(7, 8);
    if (!keeper.contacts.bottom && him.y > 0) keeper.vx = 1.5_r * sign(keeper.facing);
    if (play.player.dead) keeper.doing = Shopkeeper::Walking;
}

void reel_shopkeeper(Play& play, Shopkeeper& keeper) {
    if (keeper.contacts.bottom) keeper.show(keeper_sprites.stunned);
    else if (keeper.has_landed) keeper.show(keeper.vy < 0 ? keeper_sprites.bouncing : keeper_sprites.dropping);
    else keeper.show(keeper.vx < 0 ? keeper_sprites.flung : keeper_sprites.flung_back);
    if (lie_stunned(play, keeper, 3)) switch_to(keeper, Shopkeeper::Attacking);
}

/// quirk(blamed-for-murder): nothing asks what killed him.
void be_robbed(Play& play, Shopkeeper& keeper) {
    count_murder(play, keeper);
    play.run.murderer = true;
    for (int nuggets = play.random.roll(1, 4); nuggets > 0; --nuggets) {
        Entity& gold = play.spawn(Kind::GoldNugget, keeper.x + 8, keeper.y + 8);
        gold.set_velocity(play.random.difference(1, 3), -1);
    }
}

void lie_dead_in_shop(Play& play, Shopkeeper& keeper) {
    if (!std::exchange(keeper.mourned, true)) {
        if (play.world.room == Room::Stars) play.world.screens.challenge.add_point();
        else be_robbed(play, keeper);
        play.sound(Sound::CavemanDie);
    }
    keeper.show(keeper_sprites.dead);
    if (!keeper.at_rest()) keeper.condition = Condition::Stunned;
}

void behave_as_shopkeeper(Play& play, Shopkeeper& keeper) {
    if (keeper.is_stunned()) return reel_shopkeeper(play, keeper);
    if (keeper.is_dead()) return lie_dead_in_shop(play, keeper);
    if (keeper.is_peaceful()) quote_price(play);
    if ((keeper.doing == Shopkeeper::Patrolling || keeper.doing == Shopkeeper::Walking) && spots_player(play, keeper))
        keeper.doing = Shopkeeper::Attacking;
    switch (keeper.doing) {
        case Shopkeeper::Idle: return mind_shop(play, keeper);
        case Shopkeeper::Following: return follow_customer(play, keeper);
        case Shopkeeper::Patrolling: return stand_guard(play, keeper);
        case Shopkeeper::Walking: return walk_beat(play, keeper);
        case Shopkeeper::Attacking: return attack(play, keeper);
        case Shopkeeper::Throwing: return;
    }
}

void step_shopkeeper(Play& play, Shopkeeper& keeper) {
    endure_world(play, keeper);
    if (!in_view(play, keeper)) return;
    fall(play, keeper);
    keeper.vy = at_most(keeper.vy, 8);
    keeper.contacts = play.contacts_of(keeper);
    if (keeper.contacts.bottom && !keeper.is_stunned()) keeper.vy = 0;
    if (brawler_crushed(play, keeper)) be_crushed_in_shop(play, keeper);
    drop_dead(keeper);
    behave_as_shopkeeper(play, keeper);
    if (keeper.is_down()) {
        drop_gun(play, keeper);
        come_to_rest(keeper);
    }
    finish_brawler_step(keeper, keeper_sprites, is_doing(keeper, Shopkeeper::Throwing));
}

void create_challenger(Play& play, Shopkeeper& keeper) {
    create_monster(play, keeper);
    keeper.doing = Shopkeeper::Attacking;
    keeper.has_gun = false;
}

void step_challenger(Play& play, Challenger& keeper) {
    step_shopkeeper(play, keeper);
    if (!keeper.is_dead() || keeper.frames_to_vanish-- > 0) return;
    spill_blood(play, keeper.x + 8, keeper.y + 8, 3);
    play.destroy(keeper);
}

void touch_as_shopkeeper(Play& play, Shopkeeper& keeper, Entity& /*hero*/) {
    if (!keeper.is_peaceful() && keeper.hit_points >= 1 && !play.player.helpless())
        wrestle(play, keeper, Sprite::ShopThrowL);
}

void snatch_gun(Play& play, Shopkeeper& keeper, Item& gun) {
    if (keeper.hit_points <= 0 || !is_doing(keeper, Shopkeeper::Attacking) || keeper.has_gun) return;
    slip_from_hands(play, gun);
    play.destroy(gun);
    keeper.has_gun = true;
}

void resume_attack(Play& /*play*/, Shopkeeper& keeper) {
    finish_throw(keeper, Sprite::ShopThrowL, keeper_sprites.stand, Shopkeeper::Attacking);
}

}  // namespace

void drop_gun(Play& play, Shopkeeper& keeper) {
    if (!std::exchange(keeper.has_gun, false)) return;
    Entity& gun = spawn_free(play, Kind::Shotgun, keeper.x + 8, keeper.y + 8);
    gun.vy = play.random.roll(4, 6);
    gun.vx = play.random.roll(4, 6) * (keeper.vx < 0 ? -1 : 1);
}

const MonsterBehaviour behaviour::shopkeeper{
    shopkeeper_species,
    Rules<Shopkeeper>{
        .timers = {{{provocation_over, rule<do_nothing>}}},
        .step = rule<step_shopkeeper>,
        .rest = rule<rest_unseen_unless<Sprite::ShopThrowL>>,
        .meetings = {{{Kind::Character, rule<touch_as_shopkeeper>}, {Kind::Shotgun, rule<snatch_gun>}}},
        .animation_end = rule<resume_attack>,
    }};

const MonsterBehaviour behaviour::challenger{
    challenger_species, Rules<Challenger>{.create = rule<create_challenger>, .step = rule<step_challenger>}};

}  // namespace whipcrack
