// The UFO hovers above him, and fires straight down. Shot down, it crashes and explodes.
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr Timer trail_smoke{0};

constexpr Species ufo_species{.hit_points = 1,
                              .bounds = {4, 2, 12, 14},
                              .image_speed = 0.5_r,
                              .cause = Cause::Ufo,
                              .tallied = Tallied::Ufo,
                              .build = Build::Explosive,
                              .tile = 'U'};

struct Ufo : Monster {
    enum class Doing : std::uint8_t { Following, Patrolling, Attacking };
    using enum Doing;

    Doing doing = Following;
    bool alerted = false;
    int heading = 1;
    int drift = 0;
};

void create_ufo(Play& play, Ufo& ufo) {
    create_monster(play, ufo);
    ufo.heading = -sign(roll_facing(play));
}

/// Drifts to and fro, so far either side of where it began. Says whether it has come to an end of that.
bool sweep(Ufo& ufo, int reach) {
    ufo.vx = ufo.heading;
    ufo.drift += ufo.heading;
    if (ufo.drift * ufo.heading < reach) return false;
    ufo.heading = -ufo.heading;
    return true;
}

void veer_off_walls(Play& play, Ufo& ufo, int reach) {
    for (const Facing side : {Facing::Left, Facing::Right}) {
        if (!wall_at(play, ufo, side)) continue;
        ufo.x -= sign(side);
        ufo.heading = -sign(side);
        ufo.drift = reach * sign(side);
    }
}

/// Makes for a height of three tiles above him, and starts its attack run as it overshoots.
void search(Play& play, Ufo& ufo) {
    const Entity& hero = play.hero();
    const int climb = ufo.y > hero.y - 48 ? -2 : 2;
    if (ufo.vy == -climb) switch_to(ufo, Ufo::Patrolling);
    ufo.vy = climb;
    if (sweep(ufo, 32) && (hero.x - ufo.x) * ufo.vx > 0) ufo.drift = 0;
    veer_off_walls(play, ufo, 32);
}

void line_up(Play& play, Ufo& ufo) {
    const Entity& hero = play.hero();
    ufo.vy = 0;
    sweep(ufo, 64);
    veer_off_walls(play, ufo, 64);
    if (abs(hero.x - (ufo.x + 8)) < 8) {
        switch_to(ufo, Ufo::Attacking);
        play.sound(Sound::LaserCharge);
    }
    if (hero.y < ufo.y || ufo.y < hero.y - 96) switch_to(ufo, Ufo::Following);
}

void blast(Play& play, Ufo& ufo) {
    ufo.set_velocity(0, 0);
    ufo.show(Sprite::UFOBlast);
    if (ufo.image != 16) return;
    play.spawn(Kind::Laser, ufo.x + 8, ufo.y + 16);
    play.sound(Sound::Laser);
}

void step_ufo(Play& play, Ufo& ufo) {
    if (!in_view(play, ufo)) return;
    move(play, ufo);
    if (ufo.hit_points < 1) {
        play.spawn(Kind::UfoWreck, ufo.x, ufo.y);
        count_kill(play, ufo);
        play.destroy(ufo);
    }
    if (length(play.hero().x - ufo.x, play.hero().y - ufo.y) < 160 && !std::exchange(ufo.alerted, true))
        play.sound(Sound::Alien);
    if (is_doing(ufo, Ufo::Patrolling)) line_up(play, ufo);
    else if (is_doing(ufo, Ufo::Attacking)) blast(play, ufo);
    else if (!play.player.swimming && !play.player.dead) search(play, ufo);
}

void finish_blast(Play& /*play*/, Ufo& ufo) {
    if (ufo.sprite != Sprite::UFOBlast) return;
    switch_to(ufo, Ufo::Patrolling);
    ufo.show(Sprite::UFO);
}

void belch_smoke(Play& play, Entity& wreck) {
    const Kind kind = play.random.one_in(2) ? Kind::FlameTrail : Kind::Burn;
    play.spawn(kind, play.random.beyond(wreck.x, wreck.y, 0, 16));
    wreck.start_timer(trail_smoke, 3);
}

void plummet(Play& /*play*/, Entity& wreck) {
    wreck.y += wreck.vy;
    if (wreck.vy < 6) wreck.vy += 0.6_r;
}

void crash(Play& play, Entity& wreck, Body& /*other*/) {
    play.spawn(Kind::Explosion, wreck.x + 8, wreck.y + 8);
    play.sound(Sound::Explosion);
    play.destroy(wreck);
}

}  // namespace

const MonsterBehaviour behaviour::ufo{ufo_species, Rules<Ufo>{.create = rule<create_ufo>,
                                                              .step = rule<step_ufo>,
                                                              .rest = rule<rest_unseen_unless<Sprite::UFOBlast>>,
                                                              .animation_end = rule<finish_blast>}};

const Behaviour behaviour::ufo_wreck = Rules<Entity>{
    .create = [](Play&, Entity& wreck) { wreck.start_timer(trail_smoke, 3); },
    .timers = {{{trail_smoke, rule<belch_smoke>}}},
    .step = rule<plummet>,
    .meetings = {{{Kind::Monster, rule<crash>}, {Kind::Solid, rule<crash>}}},
};

}  // namespace whipcrack
