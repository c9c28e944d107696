// The Alien Boss sits behind a barrier in its ship, and sends out waves that seek him through walls.
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/monster.hpp"
#include "game/monsters/touch.hpp"
#include "game/player/hands.hpp"

namespace whipcrack {
namespace {

constexpr int frames_between_waves = 100;

void create_boss(Play& play, Actor& boss) {
    create_monster(play, boss);
    boss.own = own::Titan{frames_between_waves};
    boss.vx = 2.5_r;
    boss.can_pick_up = false;
}

void collapse(Play& play, Actor& boss) {
    boss.status = Status::Dead;
    boss.show(Sprite::AlienBossDie);
    boss.depth = 101;
    for (int gem = 0; gem < 4; ++gem) pop_out_gem(play, big_gems, boss.x + 16, boss.y + 16);
    count_kill(play, boss);
}

void concentrate(Play& play, Actor& boss) {
    int& frames_to_attack = boss.as<own::Titan>().frames_to_attack;
    const Player& player = play.player;
    if (frames_to_attack > 0) {
        --frames_to_attack;
    } else if (boss.status != Status::Dead && !player.helpless() && player.frames_invincible == 0 &&
               play.distance(boss, Kind::Player1) < 96) {
        for (int mote = 0; mote < 6; ++mote)
            play.spawn(Kind::PsychicCreate, play.random.around(boss.x + 16, boss.y + 16, 32));
        play.spawn(Kind::PsychicWave, boss.x + 16, boss.y + 16);
        play.sound(Sound::Psychic);
        frames_to_attack = frames_between_waves;
    }
}

void step_boss(Play& play, Actor& boss) {
    if (!play.view.sees(boss, 36, 0)) return;
    if (crushed(play, boss)) boss.hit_points = 0;
    if (boss.hit_points < 1 && boss.status != Status::Dead) collapse(play, boss);
    if (boss.sprite == Sprite::AlienBossDie && play.random.one_in(2)) {
        spill_blood(play, boss.x + 8, boss.y + play.random.roll(14, 18), 1);
        play.spawn(Kind::Blood, boss.x + 8, boss.y + play.random.roll(14, 18));
    }
    boss.vy = at_most(boss.vy + boss.gravity, 10);
    lose_speed(boss);
    if (boss.status != Status::Stunned && on_floor(play, boss)) boss.vy = 0;
    if (boss.status == Status::Idle) boss.vx = 0;
    move(play, boss);
    climb_out_of_solids(play, boss);
    concentrate(play, boss);
    if (boss.sprite == Sprite::AlienBossHurt) return;
    boss.image_speed = 0.25_r;
    if (boss.status != Status::Dead) boss.show(Sprite::AlienBoss);
}

/// quirk(bouncy-corpse): he can stomp it even when it is dead.
void touch_as_boss(Play& play, Actor& boss, Actor& /*hero*/) {
    const Touch touch = touch_between(play, boss);
    if (touch == Touch::Bite && boss.status != Status::Dead) buffet(play, boss, Cause::AlienBoss);
    if (touch != Touch::Stomp) return;
    take_stomp(play, boss);
    bleed_on_spikes(play, boss);
    play.spawn(Kind::Blood, boss.x + 16, boss.y + 8);
}

void end_boss_animation(Play& play, Actor& boss) {
    if (boss.sprite == Sprite::AlienBossHurt) boss.show(Sprite::AlienBoss);
    if (boss.sprite != Sprite::AlienBossDie) return;
    boss.show(Sprite::AlienBossDead);
    play.destroy_all(Kind::BarrierEmitter);
}

void create_emitter(Play& play, Actor& emitter) {
    emitter.image_speed = 0.5_r;
    if (!play.exists(Kind::Barrier)) play.spawn(Kind::Barrier, emitter.x, emitter.y + 16);
}

void short_out(Play& play, Actor& emitter) {
    shower_sparks(play, emitter, 6);
    play.level.shake(10);
    play.sound(Sound::SmallExplode);
    play.destroy_all(Kind::Barrier);
}

void step_emitter(Play& play, Actor& emitter) {
    if (play.view.sees(emitter, 8, 8) && !play.solid_at(emitter.x, emitter.y - 16)) play.destroy(emitter);
}

void be_struck(Play& play, Actor& emitter, Actor& item) {
    if (item.faster_than(2)) play.destroy(emitter);
}

void repel_player(Play& play, Actor& barrier, Actor& hero) {
    if (play.player.frames_invincible != 0) return;
    hero.vy = -2;
    bite(play, barrier, Cause::Unrecorded);
}

void repel_item(Play& play, Actor& /*barrier*/, Actor& item) {
    if (item.kind == Kind::Bomb) shorten_fuse(item, play.random.roll(4, 8));
    item.set_velocity(-play.random.roll(4, 6), -2);
    if (item.held) lose_grip(play);
}

void stop_bullet(Play& play, Actor& /*barrier*/, Actor& bullet) {
    play.spawn(Kind::SmokePuff, bullet.x, bullet.y);
    play.sound(Sound::Hit);
    play.destroy(bullet);
}

}  // namespace

const Behaviour behaviour::alien_boss{.create = create_boss,
                                      .step = step_boss,
                                      .meetings = {{{Kind::Character, touch_as_boss}}},
                                      .animation_end = end_boss_animation};

const Behaviour behaviour::barrier_emitter{.create = create_emitter,
                                           .destroy = short_out,
                                           .step = step_emitter,
                                           .meetings = {{{Kind::Bullet, vanish_on_meeting}, {Kind::Item, be_struck}}}};

const Behaviour behaviour::barrier{.meetings = {{{Kind::Character, repel_player},
                                                 {Kind::Item, repel_item},
                                                 {Kind::Bullet, stop_bullet},
                                                 {Kind::WebBall, destroy_other}}}};

}  // namespace whipcrack
