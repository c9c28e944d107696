// The Alien Boss sits behind a barrier in its ship, and sends out waves that seek him through walls.
#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/monster.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

constexpr int frames_between_waves = 100;

constexpr Species alien_boss_species{.hit_points = 10,
                                     .bounds = {0, 0, 32, 32},
                                     .image_speed = 0.25_r,
                                     .cause = Cause::AlienBoss,
                                     .tallied = Tallied::AlienBoss,
                                     .stomp = {16, any_reach, 8},
                                     .build = Build::Brainy,
                                     .tile = 'E'};

struct AlienBoss : Monster {
    int frames_to_attack = frames_between_waves;
};

void create_boss(Play& play, AlienBoss& boss) {
    create_monster(play, boss);
    boss.vx = 2.5_r;
    boss.can_pick_up = false;
}

void collapse(Play& play, AlienBoss& boss) {
    boss.condition = Condition::Dead;
    boss.show(Sprite::AlienBossDie);
    boss.depth = depth::behind_ground;
    for (int gem = 0; gem < 4; ++gem) pop_out_gem(play, big_gems, boss.x + 16, boss.y + 16);
    count_kill(play, boss);
}

void concentrate(Play& play, AlienBoss& boss) {
    const Player& player = play.player;
    if (boss.frames_to_attack > 0) {
        --boss.frames_to_attack;
    } else if (!boss.is_dead() && !player.helpless() && player.frames_invincible == 0 &&
               play.distance(boss, Kind::Hero) < 96) {
        for (int mote = 0; mote < 6; ++mote)
            play.spawn(Kind::BossMote, play.random.around(boss.x + 16, boss.y + 16, 32));
        play.spawn(Kind::PsychicWave, boss.x + 16, boss.y + 16);
        play.sound(Sound::Psychic);
        boss.frames_to_attack = frames_between_waves;
    }
}

void step_boss(Play& play, AlienBoss& boss) {
    if (!play.view.sees(boss, 36, 0)) return;
    if (crushed(play, boss)) boss.hit_points = 0;
    if (boss.hit_points < 1 && !boss.is_dead()) collapse(play, boss);
    if (boss.sprite == Sprite::AlienBossDie && play.random.one_in(2)) {
        spill_blood(play, boss.x + 8, boss.y + play.random.roll(14, 18), 1);
        play.spawn(Kind::Blood, boss.x + 8, boss.y + play.random.roll(14, 18));
    }
    boss.vy = at_most(boss.vy + boss.gravity, 10);
    lose_speed(boss);
    if (!boss.is_stunned() && on_floor(play, boss)) boss.vy = 0;
    if (!boss.is_down()) boss.vx = 0;
    move(play, boss);
    climb_out_of_solids(play, boss);
    concentrate(play, boss);
    if (boss.sprite == Sprite::AlienBossHurt) return;
    boss.image_speed = 0.25_r;
    if (!boss.is_dead()) boss.show(Sprite::AlienBoss);
}

/// quirk(bouncy-corpse): he can stomp it even when it is dead.
void touch_as_boss(Play& play, AlienBoss& boss, Entity& /*hero*/) {
    const Touch touch = touch_between(play, boss);
    if (touch == Touch::Bite && !boss.is_dead()) buffet(play, boss, Cause::AlienBoss);
    if (touch != Touch::Stomp) return;
    take_stomp(play, boss);
    bleed_on_spikes(play, boss);
    play.spawn(Kind::Blood, boss.x + 16, boss.y + 8);
}

void end_boss_animation(Play& play, AlienBoss& boss) {
    if (boss.sprite == Sprite::AlienBossHurt) boss.show(Sprite::AlienBoss);
    if (boss.sprite != Sprite::AlienBossDie) return;
    boss.show(Sprite::AlienBossDead);
    play.destroy_all(Kind::BarrierEmitter);
}

void create_emitter(Play& play, Entity& emitter) {
    emitter.image_speed = 0.5_r;
    if (!play.exists(Kind::Barrier)) play.spawn(Kind::Barrier, emitter.x, emitter.y + 16);
}

void short_out(Play& play, Entity& emitter) {
    shower_sparks(play, emitter, 6);
    play.level.shake(10);
    play.sound(Sound::SmallExplode);
    play.destroy_all(Kind::Barrier);
}

void step_emitter(Play& play, Entity& emitter) {
    if (play.view.sees(emitter, 8, 8) && !play.solid_at(emitter.x, emitter.y - 16)) play.destroy(emitter);
}

void be_struck(Play& play, Entity& emitter, Entity& item) {
    if (item.faster_than(2)) play.destroy(emitter);
}

void repel_player(Play& play, Entity& barrier, Entity& hero) {
    if (play.player.frames_invincible != 0) return;
    hero.vy = -2;
    bite(play, barrier, Cause::Unrecorded);
}

void repel_item(Play& play, Entity& /*barrier*/, Item& item) {
    if (Bomb* const bomb = if_a<Bomb>(item)) shorten_fuse(*bomb, play.random.roll(4, 8));
    // quirk(leftward-forcefield): always to the left, whichever side the item came from.
    item.set_velocity(-play.random.roll(4, 6), -2);
    // quirk(second-shotgun): the favourite is remembered, so the item key makes another.
    if (item.held) lose_grip(play);
}

void stop_bullet(Play& play, Entity& /*barrier*/, Entity& bullet) {
    play.spawn(Kind::SmokePuff, bullet.x, bullet.y);
    play.sound(Sound::Hit);
    play.destroy(bullet);
}

}  // namespace

const MonsterBehaviour behaviour::alien_boss{alien_boss_species,
                                             Rules<AlienBoss>{.create = rule<create_boss>,
                                                              .step = rule<step_boss>,
                                                              .meetings = {{{Kind::Character, rule<touch_as_boss>}}},
                                                              .animation_end = rule<end_boss_animation>}};

const Behaviour behaviour::barrier_emitter =
    Rules<Entity>{.create = rule<create_emitter>,
                  .destroy = rule<short_out>,
                  .step = rule<step_emitter>,
                  .meetings = {{{Kind::Bullet, rule<vanish_on_meeting>}, {Kind::Item, rule<be_struck>}}}};

const Behaviour behaviour::barrier = Rules<Entity>{.meetings = {{{Kind::Character, rule<repel_player>},
                                                                 {Kind::Item, rule<repel_item>},
                                                                 {Kind::Bullet, rule<stop_bullet>},
                                                                 {Kind::WebBall, rule<destroy_other>}}}};

}  // namespace whipcrack
