// What hurts the player besides monsters, and his death.
#include "game/core/costume.hpp"
#include "game/core/harm.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/items/bomb.hpp"
#include "game/items/bow.hpp"
#include "game/items/handling.hpp"
#include "game/items/rope.hpp"
#include "game/monsters/damsel.hpp"
#include "game/player/steps.hpp"
#include "game/screens/challenges.hpp"
#include "game/screens/records.hpp"
#include "game/traps/idol_trap.hpp"
#include "game/traps/smash_trap.hpp"
#include "game/traps/spear_trap.hpp"

namespace whipcrack {
namespace {

constexpr int least_life = -10000;

/// If one of a family is within reach, the nearest one strikes him, whichever that is.
/// quirk(decoy-arrow): so an arrow in the hand can stand in for one in flight.
[[gnu::always_inline]] inline Entity* striker(Play& play, const Entity& hero, Kind family) {
    return play.near(family, hero, 8) != nullptr ? play.nearest(family, hero.x, hero.y) : nullptr;
}

void be_crushed(Play& play, Entity& hero) {
    if (!play.solid_at(hero.x, hero.y)) return;
    if (play.run.life > 0) play.record_death(play.world.room == Room::Olmec ? Cause::Olmec : Cause::Crushed);
    play.run.life -= all_hearts;
    play.player.in_control = false;
    hero.vy = -3;
    hero.visible = false;
    play.sound(Sound::Die);
    spill_blood(play, hero.x, hero.y, 3);
}

void be_shot_by_arrow(Play& play, Entity& hero) {
    Item* const arrow = as<Item>(striker(play, hero, Kind::Arrow));
    if (arrow == nullptr || abs(arrow->vx) <= 3 || arrow->safe) return;
    wound(play, 2, Cause::Arrow);
    spill_blood(play, hero.x, hero.y, 3);
    play.destroy(*arrow);
    bowl_over(play, arrow->vx, 20);
}

void be_hit_by_rock(Play& play, Entity& hero) {
    const Item* rock = as<Item>(striker(play, hero, Kind::Rock));
    if (rock == nullptr || abs(rock->vx) <= 4 || rock->safe || play.player.helpless()) return;
    if (play.run.has(Gear::Mitt) && !play.player.grip) {
        play.player.grip = {.thing = {}, .every_rock = true};
        play.player.favourite = Kind::Rock;
        change_held(play, [](Portable& caught) { caught.held = caught.is_players = true; });
        return;
    }
    wound(play, 2, Cause::Rock);
    spill_blood(play, hero.x, hero.y, 3);
    bowl_over(play, rock->vx, 20);
}

void be_hit_by_rays(Play& play, Entity& hero) {
    if (Entity* const laser = striker(play, hero, Kind::Laser)) {
        wound(play, 3, Cause::Ufo);
        spill_blood(play, hero.x, hero.y, 3);
        play.spawn(Kind::LaserExplode, laser->x, laser->y);
        play.destroy(*laser);
        bowl_over(play, laser->x < hero.x ? 2 : -2, 20);
    }
    if (const Entity* wave = striker(play, hero, Kind::PsychicWave); wave != nullptr && !play.player.helpless()) {
        wound(play, 1, Cause::AlienBoss);
        bowl_over(play, wave->x < hero.x ? 2 : -2, 40);
    }
}

/// quirk(survived-traps): the statistics count each frame in a trap as a death, whether it is one or not.
void be_mangled(Play& play, int hearts, Cause cause) {
    if (play.run.life > 0) play.record_death(cause);
    play.run.life -= hearts;
}

void be_caught_in_traps(Play& play, Entity& hero) {
    const auto touching = [&](Kind trap) { return play.within(trap, hero.x - 6, hero.y - 6, hero.x + 6, hero.y + 7); };
    if (const Entity* spears = touching(Kind::Spears); spears != nullptr && are_thrust_out(*spears)) {
        be_mangled(play, 4, Cause::Spear);
        hero.set_velocity(play.random.roll(4, 6) * (spears->sprite == Sprite::SpearsLeft ? -1 : 1), -6);
        hero.y -= 1;
        spill_blood(play, hero.x, hero.y, 1);
    }
    // quirk(harmless-lit-smasher): the lit smash trap of dark levels is another kind, and can only crush.
    if (touching(Kind::SmashTrap) != nullptr) {
        const auto& trap = as<SmashTrap>(*play.nearest(Kind::SmashTrap, hero.x, hero.y));
        be_mangled(play, 10, Cause::SmashTrap);
        hero.set_velocity(play.random.roll(4, 6) * (trap.x + 8 < hero.x ? -1 : 1),
                          trap.way == SmashTrap::Way::Down ? 4 : -6);
        spill_blood(play, hero.x, hero.y, 1);
        release_held(play);
        lose_grip(play);
    }
    const Slab* ceiling = as<Slab>(play.within(Kind::CeilingTrap, hero.x - 2, hero.y - 9, hero.x + 2, hero.y - 7));
    if (ceiling == nullptr || ceiling->doing == Slab::Idle) return;
    be_mangled(play, 10, Cause::CeilingTrap);
    spill_blood(play, hero.x, hero.y, 1);
}

void be_blown_up(Play& play, Entity& hero) {
    const Entity* explosion = striker(play, hero, Kind::Explosion);
    if (explosion == nullptr) return;
    if (play.run.life > 0) play.player.blame = {Cause::Explosion};
    play.run.life -= 10;
    // quirk(survived-explosions): the statistics count each frame of a blast that he lives through as a death.
    if (play.run.life > 0) play.record_death(Cause::Explosion);
    hero.set_velocity(play.random.roll(4, 6) * (explosion->x < hero.x ? 1 : -1), -6);
    play.player.frames_burning = 50;
    stun_player(play, 100);
    spill_blood(play, hero.x, hero.y, 1);
}

void be_impaled(Play& play, Entity& hero) {
    const Player& player = play.player;
    if (play.within(Kind::Spikes, hero.x - 4, hero.y - 4, hero.x + 4, hero.y + 8) == nullptr) return;
    if (player.dead && !play.solid_at(hero.x, hero.y + 9)) hero.y += 0.05_r;
    if (hero.vy <= 0 || (player.frames_falling <= 4 && !player.stunned)) return;
    if (!player.dead) {
        play.record_death(Cause::Spikes);
        spill_blood(play, hero.x, hero.y, 3);
        play.run.life -= all_hearts;
        hero.set_velocity(0, 0);
    }
    if (Entity* const spikes = play.met_at(Kind::Spikes, hero, hero.x, hero.y)) spikes->show(Sprite::SpikesBlood);
}

/// quirk(own-arrow): unlike a throw, this does not make the thing safe, so an arrow hits its owner.
void fling_held(Play& play, const Entity& hero) {
    change_held(play, [&](Portable& thing) {
        thing.held = false;
        thing.set_velocity(hero.vx, -6);
        if (auto* const charge = if_a<Charge>(thing)) charge->armed = true;
        if (auto* const rope = if_a<ThrownRope>(thing)) rope->tossed = true;
        if (auto* const damsel = if_a<Damsel>(thing)) damsel->doing = Damsel::Thrown;
    });
    fire_bow(play);
    take_out_next(play);
}

void hit_walls(Play& play, Entity& hero) {
    Player& player = play.player;
    const auto take_wall_hit = [&] {
        --play.run.life;
        --player.wall_hits_to_come;
    };
    if (player.wall_hits_to_come > 0 && (against_a_wall(play, hero) || on_floor(play, hero))) {
        for (int drop = 0; drop < 3; ++drop) play.spawn(Kind::Blood, hero.x, hero.y);
        take_wall_hit();
        play.sound(Sound::Hurt);
    }
    if (!player.bounced && on_floor(play, hero)) {
        player.bounced = true;
        spill_blood(play, hero.x, hero.y, 3);
        if (player.wall_hits_to_come > 0) take_wall_hit();
    }
}

/// Inside the Moai, if that is awake, and otherwise at the entrance.
void find_place_of_rebirth(Play& play, Entity& hero) {
    if (const Entity* moai = play.first(Kind::Moai)) {
        play.destroy_all(Kind::MoaiInside);
        return hero.move_to(moai->x + 24, moai->y + 24);
    }
    if (play.world.room == Room::Olmec) return hero.move_to(24, 552);
    play.world.entities.wake_family(Kind::Entrance);
    if (const Entity* entrance = play.first(Kind::Entrance)) hero.move_to(entrance->x + 8, entrance->y + 8);
}

/// quirk(groggy-rebirth): a stun is left as it is, and can outlast the respite.
void revive(Play& play, Entity& hero) {
    find_place_of_rebirth(play, hero);
    bring_ball_and_chain(play);
    hero.set_velocity(0, 0);
    hero.visible = true;
    grant_respite(play, 60);
    play.player.frames_falling = 0;
    play.player.in_control = true;
    play.run.life = 4;
    play.run.gear[Gear::Ankh] = false;
    play.say(150, "THE ANKH BREAKS APART,", "AND YOU DRAW BREATH AGAIN.");
    play.sound(Sound::Teleport);
}

/// quirk(uncounted-gold): the records are taken now, while money may still be running onto the counter.
void die(Play& play) {
    play.run.life = 0;
    play.world.screens.shows_hud = false;
    if (play.world.in_challenge()) end_challenge(play);
    else update_records(play, Outcome::Death);
    play.player.dead = true;
    play.sound(Sound::Die);
}

}  // namespace

void suffer_hazards(Play& play, Entity& hero) {
    play.run.life = std::max(play.run.life, least_life);
    if (play.run.life < -all_hearts && hero.visible) {
        spill_blood(play, hero.x, hero.y, 3);
        hero.visible = false;
    }
    if (!hero.visible || is_exiting(play.world)) return;
    be_crushed(play, hero);
    be_shot_by_arrow(play, hero);
    be_hit_by_rock(play, hero);
    be_hit_by_rays(play, hero);
    be_blown_up(play, hero);
    be_caught_in_traps(play, hero);
    be_impaled(play, hero);
}

void go_limp(Play& play, Entity& hero) {
    Player& player = play.player;
    if (held(play) != nullptr) fling_held(play, hero);
    cut_parachute(play, hero);
    if (player.swinging) {
        player.swinging = false;
        play.destroy_all(Kind::Whip);
    }
    const LimpSprites& sprites = costume(play.world).limp;
    if (hero.vx == 0) hero.show(player.dead ? sprites.dead : sprites.stunned);
    else hero.show(sprites.in_flight(hero, player.bounced));
    if (player.dead && hero.vy != 0 && play.at(Kind::Spikes, hero.x, hero.y) != nullptr && play.random.one_in(8))
        spill_blood(play, hero.x, hero.y, 1);
    hit_walls(play, hero);
}

void face_death(Play& play, Entity& hero) {
    if (!play.world.in_level() && !play.world.in_challenge()) return;
    if (!play.player.dead && play.run.life < 1) {
        if (play.run.has(Gear::Ankh)) revive(play, hero);
        else die(play);
    }
    if (play.player.dead) play.music(SoundAction::StopMusic);
}

}  // namespace whipcrack
