// The Damsel: an item that calls for help, runs once she has been thrown, and can be hurt.
#include "game/monsters/damsel.hpp"

#include "game/behaviour.hpp"
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/physics.hpp"
#include "game/player/costume.hpp"
#include "game/player/hands.hpp"
#include "game/player/swing.hpp"
#include "game/shops/trade.hpp"
#include "game/traps/kali.hpp"

namespace whipcrack {
namespace {

constexpr int frames_between_yells = 200;
constexpr int worth_to_kali = 8;

const Costume& sprites_of_captive(const Play& play) { return costume(captive(play.world)); }
bool is_leaving_for_good(const Actor& damsel) {
    return damsel.sprite == Sprite::DamselExit2 || damsel.sprite == Sprite::PExit;
}

void create_damsel(Play& play, Actor& damsel) {
    create_item(play, damsel);
    damsel.own = own::Damsel{};
    damsel.image_speed = 0.5_r;
    damsel.cost = 3 * price_of_a_kiss(play.run.level);
    damsel.hit_points = 4;
    damsel.counter = frames_between_yells;
}

void count_death(Play& play) {
    ++play.world.statistics.damsels_killed;
    ++play.run.tally[Tallied::KilledDamsel];
    ++play.run.kills;
}

/// Lava and spikes kill her without adding to his kills.
void sink_dead(Play& play, Actor& damsel, Real speed) {
    if (damsel.hit_points > 0) {
        damsel.hit_points = 0;
        ++play.world.statistics.damsels_killed;
    }
    damsel.status = Status::Dead;
    damsel.mourned = true;
    damsel.gravity = 0;
    damsel.set_velocity(0, speed);
}

void take_spear(Play& play, Actor& damsel) {
    if (play.near(Kind::SpearsLeft, damsel, 3) == nullptr) return;
    if (damsel.status == Status::Thrown && !on_floor(play, damsel)) return;
    const Actor& spears = *play.nearest(Kind::SpearsLeft, damsel.x, damsel.y);
    if (spears.image < 19 || spears.image >= 28) return;
    slip_from_hands(play, damsel);
    damsel.hit_points -= 2;
    knock_out_damsel(damsel);
    damsel.set_velocity(spears.x < damsel.x ? 4 : -4, -6);
    damsel.image_speed = 0.5_r;
    play.sound(Sound::Hit);
    play.spawn(Kind::Blood, damsel.x + 8, damsel.y + 8);
}

void meet_hazards(Play& play, Actor& damsel) {
    if (!damsel.held && play.solid_at(damsel.x, damsel.y)) {
        spill_blood(play, damsel.x, damsel.y, 3);
        if (damsel.hit_points > 0) count_death(play);
        play.sound(Sound::Damsel);
        play.destroy(damsel);
    }
    smoulder(play, damsel);
    if (play.at(Kind::Lava, damsel.x, damsel.y + 6) != nullptr) {
        sink_dead(play, damsel, 0.1_r);
        damsel.frames_burning = 1;
        damsel.depth = 999;
    }
    if (damsel.vy > 2 && play.at(Kind::Spikes, damsel.x, damsel.y + 6) != nullptr) {
        if (Actor* const spikes = play.met_at(Kind::Spikes, damsel, damsel.x, damsel.y + 6))
            spikes->show(Sprite::SpikesBlood);
        if (damsel.hit_points > 0) spill_blood(play, damsel.x, damsel.y, 3);
        damsel.show(sprites_of_captive(play).limp.dead);
        sink_dead(play, damsel, 0.2_r);
    }
    take_spear(play, damsel);
}

void wait(Play& play, Actor& damsel) {
    damsel.show(sprites_of_captive(play).stand);
    if (damsel.counter > 0) {
        --damsel.counter;
        return;
    }
    damsel.status = Status::Yelling;
    damsel.show(captive(play.world) == Character::Damsel ? Sprite::DamselYellL : Sprite::YellLeft);
    play.sound(Sound::Damsel);
}

void run_about(Play& play, Actor& damsel) {
    damsel.image_speed = 0.8_r;
    damsel.show(sprites_of_captive(play).run);
    for (const Facing side : {Facing::Left, Facing::Right})
        if (damsel.facing == side && wall_at(play, damsel, side, 2)) damsel.turn_round();
    damsel.vx = 1.5_r * sign(damsel.facing);
}

void reel_damsel(Play& play, Actor& damsel) {
    const LimpSprites& sprites = sprites_of_captive(play).limp;
    if (!std::exchange(damsel.as<own::Damsel>().startled, true)) ++play.world.statistics.damsels_grabbed;
    damsel.show(damsel.vx == 0 ? sprites.stunned : sprites.in_flight(damsel, damsel.bounced));
    if (on_floor(play, damsel)) damsel.bounced = true;
    if (!on_floor(play, damsel, 2) &&
        play.within(Kind::Web, damsel.x - 4, damsel.y - 6, damsel.x + 4, damsel.y + 8) == nullptr)
        return;

    if (!damsel.mourned && damsel.counter > 0) --damsel.counter;
    else if (!damsel.mourned) damsel.status = Status::Running;
    if (damsel.hit_points > 0) return;
    damsel.show(sprites.dead);
    damsel.status = Status::Dead;
    if (!std::exchange(damsel.mourned, true)) count_death(play);
}

void behave(Play& play, Actor& damsel) {
    switch (damsel.status) {
        case Status::Idle: return wait(play, damsel);
        case Status::Running: return run_about(play, damsel);
        case Status::Thrown: return reel_damsel(play, damsel);
        case Status::ForSale:
            damsel.facing = facing_towards(play.hero().x, damsel.x);
            return damsel.show(sprites_of_captive(play).stand);
        case Status::Yelling:
            if (damsel.image == 4) play.spawn(Kind::YellHelp, damsel.x, damsel.y - 16);
            return;
        case Status::Kissing:
            if (!lips_meet(damsel)) return;
            play.spawn(Kind::Heart, damsel.x + (8 * sign(damsel.facing)), damsel.y - 8);
            return play.sound(Sound::Kiss);
        default: return;
    }
}

void walk_out_if_at_exit(Play& play, Actor& damsel) {
    if (damsel.as<own::Damsel>().rescued || damsel.hit_points <= 0 || damsel.held || damsel.status == Status::Thrown)
        return;
    if (play.at(Kind::Exit, damsel.x, damsel.y) == nullptr) return;
    ++play.world.statistics.damsels_saved;
    rescue_damsel(play, damsel, damsel, Sprite::DamselExit2);
    damsel.can_pick_up = false;
}

void step_damsel(Play& play, Actor& damsel) {
    step_item(play, damsel);
    walk_out_if_at_exit(play, damsel);
    if (is_leaving_for_good(damsel)) {
        damsel.depth = 1000;
        damsel.invincible = true;
    }
    if (damsel.frames_immune > 0) --damsel.frames_immune;
    notice_water(play, damsel);
    damsel.gravity = damsel.swimming ? 0.2_r : 0.6_r;
    if (damsel.cost > 0 && damsel.hit_points <= 0) anger_shopkeeper(play, damsel, Offence::HurtingDamsel);
    if (!damsel.invincible) meet_hazards(play, damsel);
    if (!damsel.held && damsel.vy > 2 && damsel.status != Status::Thrown) {
        damsel.status = Status::Thrown;
        play.sound(Sound::Damsel);
    }
    if (damsel.held) damsel.facing = play.player.facing;
    else behave(play, damsel);
    // quirk(dead-damsel-worth): alive she was meant to be worth half as much again, but that tests the wrong status.
    if (damsel.status == Status::Thrown || damsel.status == Status::Dead)
        offer_to_kali(play, damsel, {damsel.x, damsel.y}, worth_to_kali);
}

void flinch(Play& play, Actor& damsel, Actor& blade) {
    if (damsel.frames_immune != 0) return;
    if (is_machete(blade.kind)) {
        damsel.hit_points -= damage_of(blade.kind);
        bleed_from_cut(play, damsel);
    } else {
        if (damsel.status == Status::Thrown || damsel.status == Status::Leaving || damsel.status == Status::Dead)
            return;
        damsel.vy = -2;
        if (damsel.for_sale) anger_shopkeeper(play, damsel, Offence::HurtingDamsel);
    }
    damsel.frames_immune = 10;
    play.sound(Sound::Hit);
    play.sound(Sound::Damsel);
}

void end_animation(Play& play, Actor& damsel) {
    if (damsel.status == Status::Yelling) {
        damsel.status = Status::Idle;
        damsel.counter = frames_between_yells;
    }
    if (damsel.status == Status::Kissing) damsel.status = Status::ForSale;
    if (is_leaving_for_good(damsel)) play.destroy(damsel);
}

void turn_and_twinkle(Play& play, Actor& damsel) {
    damsel.scale_x = static_cast<std::int8_t>(-sign(damsel.facing));
    behaviour::item.on_draw(play, damsel);
}

}  // namespace

void rescue_damsel(Play& play, Actor& damsel, Actor& at_door, Sprite leaving) {
    ++play.run.damsels_saved;
    ++play.run.tally[Tallied::SavedDamsel];
    if (const Actor* door = play.met_at(Kind::Exit, at_door, at_door.x, at_door.y))
        damsel.move_to(door->x + 8, door->y + 8);
    damsel.show(captive(play.world) == Character::Damsel ? leaving : Sprite::PExit);
    damsel.status = Status::Leaving;
    damsel.held = false;
    damsel.set_velocity(0, 0);
    damsel.depth = 1000;
    damsel.as<own::Damsel>().rescued = true;
    play.sound(Sound::Steps);
}

void start_kiss(const World& world, Actor& damsel) {
    damsel.status = Status::Kissing;
    damsel.show(captive(world) == Character::Damsel ? Sprite::DamselKissL : Sprite::PKissL);
}

bool lips_meet(const Actor& damsel) {
    return (damsel.sprite == Sprite::DamselKissL || damsel.sprite == Sprite::PKissL) && damsel.image == 7;
}

const Behaviour behaviour::damsel{
    .create = create_damsel,
    .step = step_damsel,
    .meetings = {{{Kind::Whip, flinch}, {Kind::WhipPre, flinch}}},
    .on_draw = turn_and_twinkle,
    .animation_end = end_animation,
};

}  // namespace whipcrack
