// What happens to the player whatever keys are down.
#include "game/core/costume.hpp"
#include "game/core/depths.hpp"
#include "game/core/harm.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bow.hpp"
#include "game/items/handling.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

constexpr int longest_safe_fall = 16;

constexpr int fall_damage(int frames) { return frames > 48 ? 10 : frames > 32 ? 2 : 1; }

void teeter(Play& play) {
    Player& player = play.player;
    if (player.frames_to_fumble > 0) {
        --player.frames_to_fumble;
    } else if (held(play) != nullptr) {
        change_held(play, [&](Portable& thing) {
            thing.held = false;
            thing.vx = 2 * sign(player.facing);
        });
        if (holds(play, Kind::Damsel)) play.sound(Sound::Damsel);
        if (player.bow_drawn) fire_bow(play);
        take_out_next(play);
    }
}

void stop_dead(Play& play, Real sinking_speed) {
    play.hero().set_velocity(0, sinking_speed);
    play.player.gravity = 0;
    play.player.bounced = true;
}

void melt_in_lava(Play& play, Entity& hero) {
    if (!play.player.dead) {
        play.record_death(Cause::Lava);
        play.sound(Sound::Flame);
    }
    play.run.life -= all_hearts;
    stop_dead(play, 0.1_r);
    play.player.frames_burning = 100;
    hero.depth = depth::submerged;
}

void fall_out_of_the_world(Play& play) {
    play.record_death(Cause::Pit);
    play.run.life -= all_hearts;
    stop_dead(play, 0);
    if (held(play) != nullptr) {
        change_held(play, [](Entity& thing) { thing.visible = true; });
        release_held(play);
        empty_hands(play);
    }
    play.sound(Sound::Thud);
    play.sound(Sound::Die);
}

void keep_falling(Play& play, Entity& hero) {
    Player& player = play.player;
    if (++player.frames_falling > longest_safe_fall) player.wall_hits_to_come = 0;
    if (play.run.has(Gear::Parachute) && !player.stunned && player.frames_falling > 14 &&
        !play.solid_at(hero.x, hero.y + 32)) {
        play.spawn(Kind::Parachute, hero.x - 8, hero.y - 16);
        player.frames_falling = 0;
        play.run.gear[Gear::Parachute] = false;
    }
}

void land_hard(Play& play, Entity& hero) {
    Player& player = play.player;
    play.run.life -= fall_damage(player.frames_falling);
    if (play.run.life < 1) {
        spill_blood(play, hero.x, hero.y, 3);
        play.record_death(Cause::Fall);
    }
    player.stunned = player.bounced = true;
    player.frames_stunned += 60;
    player.frames_falling = 0;
    hero.vy = -3;
    kick_up_dust(play, hero.x, hero.y);
    play.sound(Sound::Thud);
}

void breathe(Play& play, Entity& hero) {
    constexpr int frames_between_bubbles = 20;
    Player& player = play.player;
    if (player.swimming && play.at(Kind::Lava, hero.x, hero.y) == nullptr) {
        player.frames_falling = 0;
        if (player.frames_to_bubble-- > 0) return;
        play.spawn(Kind::Bubble, hero.x, hero.y - 4);
    }
    player.frames_to_bubble = frames_between_bubbles;
}

}  // namespace

void keep_balance(Play& play, const Entity& hero) {
    if (hero.sprite == costume(play.world).teeter) teeter(play);
    else play.player.frames_to_fumble = Player::teeter_frames;
}

void stay_put_if_gone(Play& play, const Entity& hero) {
    if (play.player.dead && !hero.visible) stop_dead(play, 0);
}

void feel_surroundings(Play& play, Entity& hero) {
    Player& player = play.player;
    if (!player.swimming && play.water_at(hero.x, hero.y)) {
        splash(play, hero.x, hero.y - 8);
        player.swimming = true;
    }
    if (player.frames_burning > 0) {
        if (play.random.one_in(5)) play.spawn(Kind::Burn, play.random.beyond(hero.x - 8, hero.y - 8, 4, 12));
        --player.frames_burning;
    }
    if (play.at(Kind::Lava, hero.x, hero.y + 6) != nullptr) melt_in_lava(play, hero);
    if (play.run.has(Gear::Jetpack) && player.on_ground()) player.jetpack_fuel = 50;
    if (hero.y > play.world.room_height + 16 && !player.dead) fall_out_of_the_world(play);
}

void track_fall(Play& play, Entity& hero) {
    Player& player = play.player;
    // A stun wears off only while he lies still.
    if (hero.sprite == costume(play.world).limp.stunned) {
        if (player.frames_stunned > 0) {
            hero.image_speed = 0.4_r;
            --player.frames_stunned;
        }
        if (player.frames_stunned < 1) player.stunned = false;
    }
    if (play.exists(Kind::Parachute)) player.frames_falling = 0;
    if (hero.vy > 0 && player.stance != Stance::Climbing) {
        keep_falling(play, hero);
    } else if (player.on_ground() && player.frames_falling > longest_safe_fall &&
               play.near(Kind::SpringTrap, hero, 8) == nullptr) {
        land_hard(play, hero);
    } else {
        player.frames_falling = 0;
        cut_parachute(play, hero);
    }
    breathe(play, hero);
}

void tumble(Play& play, Entity& hero) {
    Player& player = play.player;
    if (held(play) != nullptr) {
        if (player.bow_drawn) fire_bow(play);
        change_held(play, [](Entity& thing) { thing.visible = true; });
        release_held(play);
        take_out_next(play);
    }
    hero.vy += player.bounced ? 1 : 0.6_r;
    if (hero.vy < 0 && under_ceiling(play, hero)) bounce_off_ceiling(hero);
    if (against_a_wall(play, hero)) bounce_off_wall(hero);
    if (on_floor(play, hero) || play.crossing(Kind::Platform, line_below(hero)) != nullptr) {
        bounce_off_floor(hero);
        if (abs(hero.vx) >= 0.1_r && play.block_at(Kind::Ice, hero.x, hero.y + 16)) hero.vx *= 0.8_r;
        else scrape_along_floor(hero);
        player.bounced = true;
    }
    player.top_speed = 10;
    hero.set_velocity(limited(hero.vx, 10), limited(hero.vy, 10));
    move(play, hero);
}

void look_around(Play& play) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    const bool still = (player.on_ground() || player.stance == Stance::Hanging) && !intent.left && !intent.right;
    if (!still || (!intent.down && !intent.up)) player.frames_looking = 0;
    else if (player.frames_looking <= 30) ++player.frames_looking;
    else play.view.y += intent.down ? 4 : -4;
}

}  // namespace whipcrack
