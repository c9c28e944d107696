// The UFO hovers above him, and fires straight down. Shot down, it crashes and explodes.
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr Timer trail_smoke{0};

void create_ufo(Play& play, Actor& ufo) {
    create_monster(play, ufo);
    ufo.own = own::Ufo{.heading = -sign(roll_facing(play))};
    ufo.status = Status::Following;
}

/// Drifts to and fro, so far either side of where it began. Says whether it has come to an end of that.
bool sweep(Actor& ufo, int reach) {
    auto& state = ufo.as<own::Ufo>();
    ufo.vx = state.heading;
    state.drift += state.heading;
    if (state.drift * state.heading < reach) return false;
    state.heading = -state.heading;
    return true;
}

void veer_off_walls(Play& play, Actor& ufo, int reach) {
    auto& state = ufo.as<own::Ufo>();
    for (const Facing side : {Facing::Left, Facing::Right}) {
        if (!wall_at(play, ufo, side)) continue;
        ufo.x -= sign(side);
        state.heading = -sign(side);
        state.drift = reach * sign(side);
    }
}

/// Makes for a height of three tiles above him, and starts its attack run as it overshoots.
void search(Play& play, Actor& ufo) {
    const Actor& hero = play.hero();
    auto& state = ufo.as<own::Ufo>();
    const int climb = ufo.y > hero.y - 48 ? -2 : 2;
    if (ufo.vy == -climb) ufo.status = Status::Patrolling;
    ufo.vy = climb;
    if (sweep(ufo, 32) && (hero.x - ufo.x) * ufo.vx > 0) state.drift = 0;
    veer_off_walls(play, ufo, 32);
}

void line_up(Play& play, Actor& ufo) {
    const Actor& hero = play.hero();
    ufo.vy = 0;
    sweep(ufo, 64);
    veer_off_walls(play, ufo, 64);
    if (abs(hero.x - (ufo.x + 8)) < 8) {
        ufo.status = Status::Attacking;
        play.sound(Sound::LaserCharge);
    }
    if (hero.y < ufo.y || ufo.y < hero.y - 96) ufo.status = Status::Following;
}

void blast(Play& play, Actor& ufo) {
    ufo.set_velocity(0, 0);
    ufo.show(Sprite::UFOBlast);
    if (ufo.image != 16) return;
    play.spawn(Kind::Laser, ufo.x + 8, ufo.y + 16);
    play.sound(Sound::Laser);
}

void step_ufo(Play& play, Actor& ufo) {
    if (!in_view(play, ufo)) return;
    move(play, ufo);
    if (ufo.hit_points < 1) {
        play.spawn(Kind::UFOCrash, ufo.x, ufo.y);
        count_kill(play, ufo);
        play.destroy(ufo);
    }
    if (length(play.hero().x - ufo.x, play.hero().y - ufo.y) < 160 && !std::exchange(ufo.as<own::Ufo>().alerted, true))
        play.sound(Sound::Alien);
    if (ufo.status == Status::Patrolling) line_up(play, ufo);
    else if (ufo.status == Status::Attacking) blast(play, ufo);
    else if (!play.player.swimming && !play.player.dead) search(play, ufo);
}

void finish_blast(Play& /*play*/, Actor& ufo) {
    if (ufo.sprite != Sprite::UFOBlast) return;
    ufo.status = Status::Patrolling;
    ufo.show(Sprite::UFO);
}

void belch_smoke(Play& play, Actor& wreck) {
    const Kind kind = play.random.one_in(2) ? Kind::FlameTrail : Kind::Burn;
    play.spawn(kind, play.random.beyond(wreck.x, wreck.y, 0, 16));
    wreck.start_timer(trail_smoke, 3);
}

void plummet(Play& /*play*/, Actor& wreck) {
    wreck.y += wreck.vy;
    if (wreck.vy < 6) wreck.vy += 0.6_r;
}

void crash(Play& play, Actor& wreck, Body& /*other*/) {
    play.spawn(Kind::Explosion, wreck.x + 8, wreck.y + 8);
    play.sound(Sound::Explosion);
    play.destroy(wreck);
}

}  // namespace

const Behaviour behaviour::ufo{.create = create_ufo, .step = step_ufo, .animation_end = finish_blast};

const Behaviour behaviour::ufo_wreck{
    .create = [](Play&, Actor& wreck) { wreck.start_timer(trail_smoke, 3); },
    .timers = {{{trail_smoke, belch_smoke}}},
    .step = plummet,
    .meetings = {{{Kind::Enemy, crash}, {Kind::Solid, crash}}},
};

}  // namespace whipcrack
