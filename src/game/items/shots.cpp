// Bullets, and the Sceptre's waves.
#include "game/behaviour.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/player/costume.hpp"
#include "game/player/hands.hpp"
#include "game/player/harm.hpp"

namespace whipcrack {
namespace {

constexpr int bullet_damage = 4;
constexpr int wave_damage = 3;

void shoot_player(Play& play, Actor& bullet, Actor& hero) {
    if (is_exiting(play.world)) return;
    wound(play, bullet_damage, Cause::Shopkeeper);
    play.spawn(Kind::Blood, hero.x, hero.y);
    bowl_over(play, bullet.vx, 20);
    play.destroy(bullet);
}

void shoot_damsel(Play& play, Actor& bullet, Actor& damsel) {
    if (damsel.invincible) return;
    bleed_from_cut(play, damsel);
    if (damsel.held) lose_grip(play);
    damsel.held = false;
    damsel.hit_points -= bullet_damage;
    damsel.set_velocity(bullet.vx * 0.3_r, -6);
    knock_out_damsel(damsel);
    play.sound(Sound::Damsel);
    play.destroy(bullet);
}

void shoot_monster(Play& play, Actor& bullet, Actor& monster) {
    if (bullet.safe) return;
    monster.set_velocity(bullet.vx, -4);
    monster.hit_points -= bullet_damage;
    if (leaves_a_body(monster) && monster.status != Status::Dead) {
        monster.status = Status::Stunned;
        monster.counter = 20;
    }
    bleed_from_cut(play, monster);
    play.sound(Sound::Hit);
    play.destroy(bullet);
}

void shoot_solid(Play& play, Actor& bullet, Body& /*solid*/) {
    play.spawn(Kind::SmokePuff, bullet.x, bullet.y);
    play.sound(Sound::Hit);
    play.destroy(bullet);
}

void create_wave(Play& /*play*/, Actor& wave) {
    wave.image_speed = 0.25_r;
    wave.counter = 5;
    wave.own = own::Missile{};
}

/// It flies straight for a moment, and then seeks the nearest monster.
void step_wave(Play& play, Actor& wave) {
    Real& direction = wave.as<own::Missile>().direction;
    if (wave.counter > 0) {
        --wave.counter;
        wave.x += wave.vx;
        direction = wave.vx > 0 ? 0 : 180;
        return;
    }
    if (const Actor* prey = play.nearest(Kind::Enemy, wave.x, wave.y))
        direction = direction_of(prey->x + 8 - wave.x, prey->y + 8 - wave.y);
    const Point stride = heading(direction, 2);
    wave.move_to(wave.x + stride.x, wave.y + stride.y);
}

void wrack(Play& play, Actor& /*wave*/, Actor& creature) {
    if (creature.invincible) return;
    creature.hit_points -= wave_damage;
    // The original rolls a sideways speed and then overwrites it.
    play.random.roll(0, 2);
    play.random.roll(1, 2);
    creature.set_velocity(-1, -6);
}

void wrack_damsel(Play& play, Actor& wave, Actor& damsel) {
    wrack(play, wave, damsel);
    play.destroy(wave);
}

void step_sceptre_spark(Play& /*play*/, Actor& spark) {
    spark.move_to(spark.x + spark.vx, spark.y + spark.vy);
    if (spark.vy < 6) spark.vy += 0.6_r;
}

}  // namespace

const Behaviour behaviour::bullet{
    .step = [](Play&, Actor& shot) { shot.move_to(shot.x + shot.vx, shot.y + shot.vy); },
    .meetings = {{{Kind::Character, shoot_player},
                  {Kind::Damsel, shoot_damsel},
                  {Kind::Enemy, shoot_monster},
                  {Kind::Solid, shoot_solid}}},
};

const Behaviour behaviour::sceptre_wave{
    .create = create_wave,
    .step = step_wave,
    .outside_room = vanish,
    .meetings = {{{Kind::Enemy, wrack}, {Kind::Damsel, wrack_damsel}}},
    .animation_end = vanish,
};

const Behaviour behaviour::sceptre_spark{
    .create = [](Play&, Actor& mote) { mote.image_speed = 0.2_r; },
    .step = step_sceptre_spark,
    .meetings = {{{Kind::Solid, vanish_on_meeting}}},
    .animation_end = vanish,
};

}  // namespace whipcrack
