// Bullets, and the flies that a Tomb Lord spits.
#include "game/behaviour.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/player/costume.hpp"
#include "game/player/hands.hpp"
#include "game/player/harm.hpp"

namespace whipcrack {
namespace {

constexpr int damage_of_shot(Kind shot) { return shot == Kind::Fly ? 2 : 4; }

void shoot_player(Play& play, Actor& shot, Actor& hero) {
    if (is_exiting(play.world)) return;
    wound(play, damage_of_shot(shot.kind), shot.kind == Kind::Fly ? Cause::TombLord : Cause::Shopkeeper);
    play.spawn(Kind::Blood, hero.x, hero.y);
    bowl_over(play, shot.vx, 20);
    play.destroy(shot);
}

void shoot_damsel(Play& play, Actor& shot, Actor& damsel) {
    if (damsel.invincible) return;
    bleed_from_cut(play, damsel);
    if (damsel.held) lose_grip(play);
    damsel.held = false;
    damsel.hit_points -= damage_of_shot(shot.kind);
    damsel.set_velocity(shot.vx * 0.3_r, -6);
    knock_out_damsel(damsel);
    play.sound(Sound::Damsel);
    play.destroy(shot);
}

void shoot_monster(Play& play, Actor& shot, Actor& monster) {
    const bool is_fly = shot.kind == Kind::Fly;
    if (shot.safe || (is_fly && monster.kind == Kind::TombLord)) return;
    const bool stands_firm = !is_fly && (monster.kind == Kind::YetiKing || monster.kind == Kind::TombLord);
    monster.set_velocity(stands_firm ? shot.vx * 0.5_r : shot.vx, stands_firm ? -2 : -4);
    monster.hit_points -= damage_of_shot(shot.kind);
    if (is_fly || (leaves_a_body(monster) && monster.status != Status::Dead)) {
        monster.status = Status::Stunned;
        monster.counter = 20;
    }
    bleed_from_cut(play, monster);
    play.sound(Sound::Hit);
    play.destroy(shot);
}

void shoot_solid(Play& play, Actor& shot, Body& /*solid*/) {
    play.spawn(Kind::SmokePuff, shot.x, shot.y);
    play.sound(Sound::Hit);
    play.destroy(shot);
}

void step_shot(Play& /*play*/, Actor& shot) {
    shot.move_to(shot.x + shot.vx, shot.y + shot.vy);
    if (shot.kind == Kind::Fly) shot.show(shot.vx < 0 ? Sprite::FlyLeft : Sprite::FlyRight);
}

void create_shot(Play& play, Actor& shot) {
    if (shot.kind == Kind::Fly) shot.vy = -play.random.below(3) + 0.5_r;
}

}  // namespace

const Behaviour behaviour::bullet{
    .create = create_shot,
    .step = step_shot,
    .meetings = {{{Kind::Character, shoot_player},
                  {Kind::Damsel, shoot_damsel},
                  {Kind::Enemy, shoot_monster},
                  {Kind::Solid, shoot_solid}}},
};

}  // namespace whipcrack
