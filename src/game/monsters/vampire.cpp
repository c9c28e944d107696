// The Vampire runs and leaps at him, turns into a bat to follow, heals on blood, and leaves its cape.
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/flight.hpp"

namespace whipcrack {
namespace {

constexpr int hunting_distance = 96;

constexpr BrawlerSprites vampire_sprites{
    Sprite::VampireLeft,  Sprite::VampireRunL,  Sprite::VampireStunL, Sprite::VampireBounceL, Sprite::VampireFallL,
    Sprite::VampireDieLL, Sprite::VampireDieLR, Sprite::VampireDieLR, Sprite::VampireHeldL,   Sprite::VampireDHeldL};

bool water_at(Play& play, const Actor& vampire, int across, int down) {
    return play.liquid_at(vampire.x + across, vampire.y + down);
}

void lurk(Play& play, Actor& vampire, Real distance) {
    vampire.bounced = false;
    loiter(play, vampire);
    if (distance >= hunting_distance) return;
    if (play.hero().x != vampire.x + 8) vampire.facing = facing_towards(play.hero().x, vampire.x + 8);
    vampire.status = Status::Attacking;
}

void stalk(Play& play, Actor& vampire, Real distance) {
    if (vampire.contacts.side()) vampire.turn_round();
    if (vampire.contacts.bottom && play.random.one_in(100)) rest(play, vampire);
    else if (vampire.contacts.bottom) stroll(play, vampire);
    if (distance < hunting_distance) vampire.status = Status::Attacking;
}

void rush(Play& play, Actor& vampire) {
    const Actor& hero = play.hero();
    const bool blocked = wall_at(play, vampire, vampire.facing, 4);
    vampire.image_speed = 1;
    if (blocked && vampire.contacts.top) vampire.turn_round();
    else if (blocked || !play.solid_at(vampire.x + (8 * sign(vampire.facing)), vampire.y + 16))
        vampire.status = Status::Hopping;
    if (abs(hero.x - vampire.x) < 32 && hero.y < vampire.y + 8 && !water_at(play, vampire, 8, 8))
        vampire.status = Status::Flying;
    vampire.vx = 4 * sign(vampire.facing);
}

void come_down(Play& play, Actor& vampire) {
    if (by_side(vampire.facing, vampire.contacts.left, vampire.contacts.right)) {
        vampire.turn_round();
        vampire.vx = -vampire.vx;
    } else if (vampire.contacts.bottom) {
        settle_for(play, vampire, Status::Idle, 40, 100);
    } else if (!water_at(play, vampire, 8, 8) && (play.random.one_in(100) || water_at(play, vampire, 8, 24))) {
        vampire.status = Status::Flying;
    }
}

void flap(Play& play, Actor& vampire, Real distance) {
    vampire.set_velocity(0, 0);
    if (!is_prey(play.player)) return seek_perch(play, vampire, 1);
    hunt_by_air(play, vampire, distance, 2);
    vampire.facing = facing_towards(play.hero().x, vampire.x + 8);
    if (vampire.contacts.bottom || water_at(play, vampire, 0, 0)) vampire.status = Status::Idle;
}

void crumble_to_bones(Play& play, Actor& vampire) {
    const Point middle{vampire.x + 8, vampire.y + 8};
    scatter_skeleton(play, middle, middle);
    play.sound(Sound::CavemanDie);
    spawn_free(play, Kind::CapePickup, middle.x, middle.y);
    die(play, vampire);
}

void haunt(Play& play, Actor& vampire) {
    const Real distance = gap_between(box_of(vampire), Point{play.hero().x - 8, play.hero().y - 8});
    switch (vampire.status) {
        case Status::Idle: return lurk(play, vampire, distance);
        case Status::Walking: return stalk(play, vampire, distance);
        case Status::Attacking: return rush(play, vampire);
        case Status::Recovering: return come_down(play, vampire);
        case Status::Flying: return flap(play, vampire, distance);
        case Status::Hopping:
            if (vampire.contacts.bottom) vampire.vy = -play.random.roll(3, 6);
            else vampire.status = Status::Recovering;
            return;
        case Status::Hanging: vampire.set_velocity(0, 0); return watch_from_perch(play, vampire, distance);
        case Status::Stunned:
            if (!vampire.contacts.bottom) show_reeling(vampire, vampire_sprites);
            return lie_stunned(play, vampire, 1, Status::Idle);
        default: return crumble_to_bones(play, vampire);
    }
}

void pick_form(Actor& vampire) {
    if (vampire.status == Status::Hanging) vampire.show(Sprite::VampireBatHang);
    else if (vampire.status == Status::Flying) vampire.show(Sprite::VampireBatLeft);
    else if (vampire.status == Status::Recovering) vampire.show(Sprite::VampireJumpL);
    else return finish_brawler_step(vampire, vampire_sprites);
    lose_speed(vampire);
}

void step_vampire(Play& play, Actor& vampire) {
    if (!endure_world(play, vampire)) return;
    if (vampire.status == Status::Stunned) vampire.gravity = 0.6_r;
    if (vampire.status == Status::Hanging || vampire.status == Status::Flying) vampire.gravity = 0;
    fall(play, vampire);
    vampire.contacts = play.contacts_of(vampire);
    if (brawler_crushed(play, vampire)) {
        play.spawn(Kind::SmokePuff, vampire.x + 8, vampire.y + 8);
        play.sound(Sound::CavemanDie);
        play.destroy(vampire);
    }
    if (vampire.contacts.bottom && vampire.status != Status::Stunned) vampire.vy = 0;
    if (!vampire.is_down() && vampire.hit_points < 1) vampire.status = Status::Dead;
    // It has smouldered once already, as all monsters do.
    smoulder(play, vampire);
    haunt(play, vampire);
    if (vampire.is_down()) come_to_rest(vampire);
    pick_form(vampire);
}

void drink(Play& play, Actor& vampire, Actor& blood) {
    ++vampire.hit_points;
    play.destroy(blood);
}

void touch_as_vampire(Play& play, Actor& vampire, Actor& /*hero*/) { scuffle(play, vampire, Cause::Unrecorded); }

}  // namespace

const Behaviour behaviour::vampire{.create = create_walker,
                                   .step = step_vampire,
                                   .meetings = {{{Kind::Character, touch_as_vampire}, {Kind::Blood, drink}}}};

}  // namespace whipcrack
