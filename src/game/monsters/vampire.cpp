#include "game/monsters/vampire.hpp"

#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/flight.hpp"

namespace whipcrack {
namespace {

constexpr int hunting_distance = 96;

constexpr Species vampire_species{.hit_points = 6,
                                  .bounds = upright,
                                  .image_speed = 0.5_r,
                                  .cause = Cause::Vampire,
                                  .tallied = Tallied::Vampire,
                                  .stomp = narrow_stomp,
                                  .build = Build::Undead,
                                  .wind_up = Lash::Stuns,
                                  .crack = Lash::Stuns,
                                  .frames_stunned = 60,
                                  .gravity = 0.2_r,
                                  .bloodless = true,
                                  .tile = 'A'};

struct Vampire : Monster {
    enum class Doing : std::uint8_t { Idle, Walking, Attacking, Hopping, Recovering, Flying, Hanging };
    using enum Doing;

    Doing doing = Idle;
};

constexpr BrawlerSprites vampire_sprites{
    Sprite::VampireLeft,  Sprite::VampireRunL,  Sprite::VampireStunL, Sprite::VampireBounceL, Sprite::VampireFallL,
    Sprite::VampireDieLL, Sprite::VampireDieLR, Sprite::VampireDieLR, Sprite::VampireHeldL,   Sprite::VampireDHeldL};

bool water_at(Play& play, const Vampire& vampire, int across, int down) {
    return play.liquid_at(vampire.x + across, vampire.y + down);
}

void lurk(Play& play, Vampire& vampire, Real distance) {
    vampire.has_landed = false;
    loiter(play, vampire);
    if (distance >= hunting_distance) return;
    if (play.hero().x != vampire.x + 8) vampire.facing = facing_towards(play.hero().x, vampire.x + 8);
    switch_to(vampire, Vampire::Attacking);
}

void stalk(Play& play, Vampire& vampire, Real distance) {
    if (vampire.contacts.side()) vampire.turn_round();
    if (vampire.contacts.bottom && play.random.one_in(100)) rest(play, vampire);
    else if (vampire.contacts.bottom) stroll(play, vampire);
    if (distance < hunting_distance) switch_to(vampire, Vampire::Attacking);
}

void rush(Play& play, Vampire& vampire) {
    const Entity& hero = play.hero();
    const bool blocked = wall_at(play, vampire, vampire.facing, 4);
    vampire.image_speed = 1;
    if (blocked && vampire.contacts.top) vampire.turn_round();
    else if (blocked || !play.solid_at(vampire.x + (8 * sign(vampire.facing)), vampire.y + 16))
        switch_to(vampire, Vampire::Hopping);
    if (abs(hero.x - vampire.x) < 32 && hero.y < vampire.y + 8 && !water_at(play, vampire, 8, 8))
        switch_to(vampire, Vampire::Flying);
    vampire.vx = 4 * sign(vampire.facing);
}

void come_down(Play& play, Vampire& vampire) {
    if (by_side(vampire.facing, vampire.contacts.left, vampire.contacts.right)) {
        vampire.turn_round();
        vampire.vx = -vampire.vx;
    } else if (vampire.contacts.bottom) {
        settle_for(play, vampire, Vampire::Idle, 40, 100);
    } else if (!water_at(play, vampire, 8, 8) && (play.random.one_in(100) || water_at(play, vampire, 8, 24))) {
        switch_to(vampire, Vampire::Flying);
    }
}

void flap(Play& play, Vampire& vampire, Real distance) {
    vampire.set_velocity(0, 0);
    if (!is_prey(play.player)) return seek_perch(play, vampire, 1);
    hunt_by_air(play, vampire, distance, 2);
    vampire.facing = facing_towards(play.hero().x, vampire.x + 8);
    if (vampire.contacts.bottom || water_at(play, vampire, 0, 0)) switch_to(vampire, Vampire::Idle);
}

void crumble_to_bones(Play& play, Vampire& vampire) {
    const Point middle{vampire.x + 8, vampire.y + 8};
    scatter_skeleton(play, middle, middle);
    play.sound(Sound::CavemanDie);
    spawn_free(play, Kind::CapePickup, middle.x, middle.y);
    die(play, vampire);
}

void reel_vampire(Play& play, Vampire& vampire) {
    if (!vampire.contacts.bottom) show_reeling(vampire, vampire_sprites);
    if (lie_stunned(play, vampire, 1)) switch_to(vampire, Vampire::Idle);
}

void haunt(Play& play, Vampire& vampire) {
    if (vampire.is_stunned()) return reel_vampire(play, vampire);
    if (vampire.is_dead()) return crumble_to_bones(play, vampire);
    const Real distance = gap_between(box_of(vampire), Point{play.hero().x - 8, play.hero().y - 8});
    switch (vampire.doing) {
        case Vampire::Idle: return lurk(play, vampire, distance);
        case Vampire::Walking: return stalk(play, vampire, distance);
        case Vampire::Attacking: return rush(play, vampire);
        case Vampire::Recovering: return come_down(play, vampire);
        case Vampire::Flying: return flap(play, vampire, distance);
        case Vampire::Hopping:
            if (vampire.contacts.bottom) vampire.vy = -play.random.roll(3, 6);
            else switch_to(vampire, Vampire::Recovering);
            return;
        case Vampire::Hanging: vampire.set_velocity(0, 0); return watch_from_perch(play, vampire, distance);
    }
}

void pick_form(Vampire& vampire) {
    if (is_doing(vampire, Vampire::Hanging)) vampire.show(Sprite::VampireBatHang);
    else if (is_doing(vampire, Vampire::Flying)) vampire.show(Sprite::VampireBatLeft);
    else if (is_doing(vampire, Vampire::Recovering)) vampire.show(Sprite::VampireJumpL);
    else return finish_brawler_step(vampire, vampire_sprites);
    lose_speed(vampire);
}

void step_vampire(Play& play, Vampire& vampire) {
    if (!endure_world(play, vampire)) return;
    if (vampire.is_stunned()) vampire.gravity = 0.6_r;
    if (is_doing(vampire, Vampire::Hanging) || is_doing(vampire, Vampire::Flying)) vampire.gravity = 0;
    fall(play, vampire);
    vampire.contacts = play.contacts_of(vampire);
    if (brawler_crushed(play, vampire)) {
        play.spawn(Kind::SmokePuff, vampire.x + 8, vampire.y + 8);
        play.sound(Sound::CavemanDie);
        play.destroy(vampire);
    }
    if (vampire.contacts.bottom && !vampire.is_stunned()) vampire.vy = 0;
    drop_dead(vampire);
    // It has smouldered once already, as all monsters do.
    smoulder(play, vampire);
    haunt(play, vampire);
    if (vampire.is_down()) come_to_rest(vampire);
    pick_form(vampire);
}

void drink(Play& play, Vampire& vampire, Entity& blood) {
    ++vampire.hit_points;
    play.destroy(blood);
}

void touch_as_vampire(Play& play, Vampire& vampire, Entity& /*hero*/) { scuffle(play, vampire, Cause::Unrecorded); }

}  // namespace

void summon_vampire(Play& play, Point at) { play.spawn<Vampire>(Kind::Vampire, at).doing = Vampire::Flying; }

const MonsterBehaviour behaviour::vampire{
    vampire_species,
    Rules<Vampire>{.create = rule<create_walker>,
                   .step = rule<step_vampire>,
                   .rest = rule<rest_unseen>,
                   .meetings = {{{Kind::Character, rule<touch_as_vampire>}, {Kind::Blood, rule<drink>}}}}};

}  // namespace whipcrack
