// The Caveman wanders until he sees the player, then charges from wall to wall for good.
#include "game/effects/effects.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

constexpr BrawlerSprites sprites{
    Sprite::CavemanLeft,  Sprite::CavemanRunLeft, Sprite::CavemanStunL, Sprite::CavemanBounceL, Sprite::CavemanFallL,
    Sprite::CavemanDieLL, Sprite::CavemanDieLR,   Sprite::CavemanDeadL, Sprite::CavemanHeldL,   Sprite::CavemanDHeldL};

void create_caveman(Play& play, Actor& caveman) {
    create_monster(play, caveman);
    caveman.own = own::Watcher{};
    caveman.facing = Facing::Right;
    caveman.vx = 2.5_r;
}

/// Beside a wall he hops, and loses patience sooner.
void idle(Play& play, Actor& caveman) {
    const Contacts& touching = caveman.contacts;
    caveman.bounced = false;
    if (touching.bottom && (wall_ahead(play, caveman, Facing::Left) || wall_ahead(play, caveman, Facing::Right))) {
        caveman.set_velocity(sign(caveman.facing), -6);
        caveman.counter -= 10;
    }
    if (caveman.vy < 0 && touching.top) caveman.vy = 0;
    if (touching.bottom && caveman.counter > 0) --caveman.counter;
    if (caveman.counter < 1) set_off(play, caveman);
    keep_watch(play, caveman);
}

void wander(Play& play, Actor& caveman) {
    if (caveman.contacts.side()) caveman.turn_round();
    if (!floor_ahead(play, caveman, caveman.facing)) rest(play, caveman);
    // quirk(ledge-slide): he keeps his speed as he stops at an edge, and often slides off.
    caveman.vx = 1.5_r * sign(caveman.facing);
    if (play.random.one_in(100)) rest(play, caveman);
    keep_watch(play, caveman);
}

void charge(Actor& caveman) {
    caveman.image_speed = 1;
    if (caveman.contacts.side()) caveman.turn_round();
    caveman.vx = 3 * sign(caveman.facing);
}

void reel(Play& play, Actor& caveman) {
    if (caveman.vx == 0 && caveman.hit_points > 0) caveman.show(sprites.stunned);
    else if (caveman.bounced) caveman.show(caveman.vy < 0 ? sprites.bouncing : sprites.dropping);
    else caveman.show(caveman.vx == 0 ? sprites.flung_back : sprites.flung);
    lie_stunned(play, caveman, 1, Status::Idle);
}

void lie_dead(Play& play, Actor& caveman) {
    if (!caveman.mourned) {
        caveman.mourned = true;
        count_kill(play, caveman);
        play.sound(Sound::CavemanDie);
    }
    caveman.show(sprites.dead);
    if (!caveman.at_rest()) caveman.status = Status::Stunned;
}

void step_caveman(Play& play, Actor& caveman) {
    if (!endure_world(play, caveman)) return;
    fall(play, caveman);
    caveman.contacts = contacts_of(play, caveman);
    if (brawler_crushed(play, caveman)) {
        spill_blood(play, caveman.x + 8, caveman.y + 8, 3);
        play.sound(Sound::CavemanDie);
        play.destroy(caveman);
    }
    if (!caveman.is_down() && caveman.hit_points < 1) caveman.status = Status::Dead;
    if (caveman.contacts.bottom && caveman.status != Status::Stunned) caveman.vy = 0;

    switch (caveman.status) {
        case Status::Idle: idle(play, caveman); break;
        case Status::Walking: wander(play, caveman); break;
        case Status::Attacking: charge(caveman); break;
        case Status::Stunned: reel(play, caveman); break;
        default: lie_dead(play, caveman);
    }
    if (caveman.is_down()) tumble_limply(caveman);
    finish_brawler_step(caveman, sprites);
}

void touch_as_caveman(Play& play, Actor& caveman, Actor& hero) {
    const Touch touch = caveman.is_down() ? Touch::None : touch_between(play, caveman);
    if (touch == Touch::Stomp) {
        take_stunning_stomp(play, caveman);
        caveman.counts_as_kill = true;
    } else if (touch == Touch::Bite) {
        play.spawn(Kind::Blood, hero.x, hero.y);
        buffet(play, caveman);
    }
}

}  // namespace

const Behaviour behaviour::caveman{
    .create = create_caveman,
    .step = step_caveman,
    .meetings = {{{Kind::Character, touch_as_caveman}}},
};

}  // namespace whipcrack
