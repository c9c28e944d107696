#include "game/items/shots.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/costume.hpp"
#include "game/core/grip.hpp"
#include "game/core/harm.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int damage_of_shot(Kind shot) { return shot == Kind::Fly ? 2 : 4; }

void shoot_player(Play& play, Shot& shot, Entity& hero) {
    if (is_exiting(play.world)) return;
    wound(play, damage_of_shot(shot.kind), shot.kind == Kind::Fly ? Cause::TombLord : Cause::Shopkeeper);
    play.spawn(Kind::Blood, hero.x, hero.y);
    bowl_over(play, shot.vx, 20);
    play.destroy(shot);
}

void shoot_damsel(Play& play, Shot& shot, Damsel& damsel) {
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

void shoot_monster(Play& play, Shot& shot, Monster& monster) {
    const bool is_fly = shot.kind == Kind::Fly;
    if (shot.spares_monsters || (is_fly && monster.kind == Kind::TombLord)) return;
    // quirk(heavy-fly): giants stand firm against bullets only.
    const bool stands_firm = !is_fly && (monster.kind == Kind::YetiKing || monster.kind == Kind::TombLord);
    monster.set_velocity(stands_firm ? shot.vx * 0.5_r : shot.vx, stands_firm ? -2 : -4);
    monster.wound(damage_of_shot(shot.kind), !is_fly);
    if (is_fly || (leaves_a_body(monster) && !monster.is_dead())) monster.stun_for(20);
    bleed_from_cut(play, monster);
    play.sound(Sound::Hit);
    play.destroy(shot);
}

void shoot_solid(Play& play, Shot& shot, Body& /*solid*/) {
    play.spawn(Kind::SmokePuff, shot.x, shot.y);
    play.sound(Sound::Hit);
    play.destroy(shot);
}

void step_shot(Play& /*play*/, Shot& shot) {
    shot.move_to(shot.x + shot.vx, shot.y + shot.vy);
    if (shot.kind == Kind::Fly) shot.show(shot.vx < 0 ? Sprite::FlyLeft : Sprite::FlyRight);
}

void create_shot(Play& play, Shot& shot) {
    if (shot.kind == Kind::Fly) shot.vy = -play.random.below(3) + 0.5_r;
}

}  // namespace

const Behaviour behaviour::bullet = Rules<Shot>{
    .create = rule<create_shot>,
    .step = rule<step_shot>,
    .meetings = {{{Kind::Character, rule<shoot_player>},
                  {Kind::Damsel, rule<shoot_damsel>},
                  {Kind::Monster, rule<shoot_monster>},
                  {Kind::Solid, rule<shoot_solid>}}},
};

}  // namespace whipcrack
