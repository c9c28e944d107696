// Psychic waves, from the Sceptre and the Alien Boss, and the UFO's laser.
#include "game/behaviour.hpp"

namespace whipcrack {
namespace {

constexpr int ray_damage = 3;
constexpr Timer leave_afterglow{0};

void create_wave(Play& /*play*/, Actor& wave) {
    wave.image_speed = 0.25_r;
    wave.counter = 5;
    wave.own = own::Missile{};
}

void advance(Actor& wave, Real direction) {
    const Point stride = heading(direction, 2);
    wave.move_to(wave.x + stride.x, wave.y + stride.y);
}

/// It flies straight for a moment, and then seeks the nearest monster.
void seek_monster(Play& play, Actor& wave) {
    Real& direction = wave.as<own::Missile>().direction;
    if (wave.counter > 0) {
        --wave.counter;
        wave.x += wave.vx;
        direction = wave.vx > 0 ? 0 : 180;
        return;
    }
    if (const Actor* prey = play.nearest(Kind::Enemy, wave.x, wave.y))
        direction = direction_of(prey->x + 8 - wave.x, prey->y + 8 - wave.y);
    advance(wave, direction);
}

void step_wave(Play& play, Actor& wave) {
    if (wave.kind == Kind::PsychicWaveP) seek_monster(play, wave);
    else advance(wave, direction_of(play.hero().x - wave.x, play.hero().y - wave.y));
}

/// Says whether it felt it.
bool wrack(Play& play, Actor& creature) {
    if (creature.invincible) return false;
    creature.hit_points -= ray_damage;
    // The original rolls a sideways speed and then overwrites it.
    play.random.roll(0, 2);
    play.random.roll(1, 2);
    creature.set_velocity(-1, -6);
    return true;
}

void wrack_monster(Play& play, Actor& /*wave*/, Actor& monster) {
    if (monster.kind != Kind::AlienBoss) wrack(play, monster);
}

void wrack_damsel(Play& play, Actor& wave, Actor& damsel) {
    wrack(play, damsel);
    play.destroy(wave);
}

void step_sceptre_spark(Play& /*play*/, Actor& spark) {
    spark.move_to(spark.x + spark.vx, spark.y + spark.vy);
    if (spark.vy < 6) spark.vy += 0.6_r;
}

void glow(Play& play, Actor& laser) {
    play.spawn(Kind::LaserTrail, laser.x, laser.y);
    laser.start_timer(leave_afterglow, 1);
}

/// It falls in pulses.
void step_laser(Play& /*play*/, Actor& laser) {
    laser.y += laser.vy;
    laser.vy += 0.6_r;
    if (laser.vy > 4) laser.vy = 0;
}

void spend(Play& play, Actor& laser) {
    play.spawn(Kind::LaserExplode, laser.x, laser.y);
    play.destroy(laser);
}

void zap_creature(Play& play, Actor& laser, Actor& creature) {
    if (creature.kind != Kind::UFO && wrack(play, creature)) spend(play, laser);
}

void zap_solid(Play& play, Actor& laser, Body& solid) {
    if (!solid.invincible) play.destroy(solid);
    play.remove_fringe(solid.x, solid.y - 16);
    spend(play, laser);
}

}  // namespace

const Behaviour behaviour::psychic_wave{
    .create = create_wave,
    .step = step_wave,
    .outside_room = vanish,
    .meetings = {{{Kind::Enemy, wrack_monster}, {Kind::Damsel, wrack_damsel}}},
    .animation_end = vanish,
};

const Behaviour behaviour::sceptre_spark{
    .create = [](Play&, Actor& mote) { mote.image_speed = 0.2_r; },
    .step = step_sceptre_spark,
    .meetings = {{{Kind::Solid, vanish_on_meeting}}},
    .animation_end = vanish,
};

const Behaviour behaviour::laser{
    .create = [](Play&, Actor& beam) { beam.start_timer(leave_afterglow, 1); },
    .timers = {{{leave_afterglow, glow}}},
    .step = step_laser,
    .outside_room = vanish,
    .meetings = {{{Kind::Damsel, zap_creature}, {Kind::Enemy, zap_creature}, {Kind::Solid, zap_solid}}},
};

}  // namespace whipcrack
