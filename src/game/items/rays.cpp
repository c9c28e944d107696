// Psychic waves, from the Sceptre and the Alien Boss, and the UFO's laser.
#include "game/core/behaviour.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int ray_damage = 3;
constexpr Timer leave_afterglow{0};

struct Wave : Entity {
    int frames_straight = 5;
    Real direction;

    void list(Fields& fields) const { fields.add("counter", frames_straight); }
};

void create_wave(Play& /*play*/, Wave& wave) { wave.image_speed = 0.25_r; }

void advance(Wave& wave, Real direction) {
    const Point stride = heading(direction, 2);
    wave.move_to(wave.x + stride.x, wave.y + stride.y);
}

/// It flies straight for a moment, and then seeks the nearest monster.
void seek_monster(Play& play, Wave& wave) {
    if (wave.frames_straight > 0) {
        --wave.frames_straight;
        wave.x += wave.vx;
        wave.direction = wave.vx > 0 ? 0 : 180;
        return;
    }
    if (const Entity* prey = play.nearest(Kind::Monster, wave.x, wave.y))
        wave.direction = direction_of(prey->x + 8 - wave.x, prey->y + 8 - wave.y);
    advance(wave, wave.direction);
}

void step_wave(Play& play, Wave& wave) {
    if (wave.kind == Kind::SceptreWave) seek_monster(play, wave);
    else advance(wave, direction_of(play.hero().x - wave.x, play.hero().y - wave.y));
}

/// Says whether it felt it.
template <Creature Victim>
bool wrack(Play& play, Victim& creature, [[maybe_unused]] bool by_player = false) {
    if (creature.invincible) return false;
    if constexpr (std::is_same_v<Victim, Monster>) creature.wound(ray_damage, by_player);
    else creature.hit_points -= ray_damage;
    // quirk(leftward-rays): the original rolls a sideways speed and then overwrites it.
    play.random.roll(0, 2);
    play.random.roll(1, 2);
    creature.set_velocity(-1, -6);
    return true;
}

void wrack_monster(Play& play, Wave& wave, Monster& monster) {
    if (monster.kind != Kind::AlienBoss) wrack(play, monster, wave.kind == Kind::SceptreWave);
}

void wrack_damsel(Play& play, Wave& wave, Damsel& damsel) {
    wrack(play, damsel);
    play.destroy(wave);
}

void step_sceptre_spark(Play& /*play*/, Entity& spark) {
    spark.move_to(spark.x + spark.vx, spark.y + spark.vy);
    if (spark.vy < 6) spark.vy += 0.6_r;
}

void glow(Play& play, Entity& laser) {
    play.spawn(Kind::LaserTrail, laser.x, laser.y);
    laser.start_timer(leave_afterglow, 1);
}

/// It falls in pulses.
void step_laser(Play& /*play*/, Entity& laser) {
    laser.y += laser.vy;
    laser.vy += 0.6_r;
    if (laser.vy > 4) laser.vy = 0;
}

void spend(Play& play, Entity& laser) {
    play.spawn(Kind::LaserExplode, laser.x, laser.y);
    play.destroy(laser);
}

template <Creature Victim>
void zap_creature(Play& play, Entity& laser, Victim& creature) {
    if (creature.kind != Kind::Ufo && wrack(play, creature)) spend(play, laser);
}

void zap_solid(Play& play, Entity& laser, Body& solid) {
    if (!solid.invincible) play.destroy(solid);
    play.remove_fringe(solid.x, solid.y - 16);
    spend(play, laser);
}

}  // namespace

const Behaviour behaviour::psychic_wave = Rules<Wave>{
    .create = rule<create_wave>,
    .step = rule<step_wave>,
    .outside_room = rule<vanish>,
    .meetings = {{{Kind::Monster, rule<wrack_monster>}, {Kind::Damsel, rule<wrack_damsel>}}},
    .animation_end = rule<vanish>,
};

const Behaviour behaviour::sceptre_spark = Rules<Entity>{
    .create = [](Play&, Entity& mote) { mote.image_speed = 0.2_r; },
    .step = rule<step_sceptre_spark>,
    .meetings = {{{Kind::Solid, rule<vanish_on_meeting>}}},
    .animation_end = rule<vanish>,
};

const Behaviour behaviour::laser = Rules<Entity>{
    .create = [](Play&, Entity& beam) { beam.start_timer(leave_afterglow, 1); },
    .timers = {{{leave_afterglow, rule<glow>}}},
    .step = rule<step_laser>,
    .outside_room = rule<vanish>,
    .meetings = {{{Kind::Damsel, rule<zap_creature<Damsel>>},
                  {Kind::Monster, rule<zap_creature<Monster>>},
                  {Kind::Solid, rule<zap_solid>}}},
};

}  // namespace whipcrack
