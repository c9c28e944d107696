// The Damsel: an item that calls for help, runs once she has been thrown, and can be hurt.
#include "game/monsters/damsel.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/blades.hpp"
#include "game/core/costume.hpp"
#include "game/core/grip.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/shops/trade.hpp"
#include "game/traps/kali.hpp"

namespace whipcrack {
namespace {

constexpr int frames_between_yells = 200;
constexpr int worth_to_kali = 8;

const Costume& sprites_of_captive(const Play& play) { return costume(captive(play.world)); }
bool is_leaving_for_good(const Damsel& damsel) {
    return damsel.sprite == Sprite::DamselExit2 || damsel.sprite == Sprite::PExit;
}

void create_damsel(Play& play, Damsel& damsel) {
    create_item(play, damsel);
    damsel.image_speed = 0.5_r;
    damsel.cost = 3 * price_of_a_kiss(play.run.level);
    damsel.hit_points = 4;
    damsel.frames_to_go = frames_between_yells;
}

void count_death(Play& play) {
    ++play.world.statistics.damsels_killed;
    ++play.run.tally[Tallied::KilledDamsel];
    ++play.run.kills;
}

/// Lava and spikes kill her without adding to his kills.
void sink_dead(Play& play, Damsel& damsel, Real speed) {
    if (damsel.hit_points > 0) {
        damsel.hit_points = 0;
        ++play.world.statistics.damsels_killed;
    }
    damsel.doing = Damsel::Dead;
    damsel.mourned = true;
    damsel.gravity = 0;
    damsel.set_velocity(0, speed);
}

void take_spear(Play& play, Damsel& damsel) {
    if (play.near(Kind::Spears, damsel, 3) == nullptr) return;
    if (damsel.doing == Damsel::Thrown && !on_floor(play, damsel)) return;
    const Entity& spears = *play.nearest(Kind::Spears, damsel.x, damsel.y);
    if (spears.image < 19 || spears.image >= 28) return;
    slip_from_hands(play, damsel);
    damsel.hit_points -= 2;
    knock_out_damsel(damsel);
    damsel.set_velocity(spears.x < damsel.x ? 4 : -4, -6);
    damsel.image_speed = 0.5_r;
    play.sound(Sound::Hit);
    play.spawn(Kind::Blood, damsel.x + 8, damsel.y + 8);
}

void meet_hazards(Play& play, Damsel& damsel) {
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
        damsel.depth = depth::submerged;
    }
    if (damsel.vy > 2 && play.at(Kind::Spikes, damsel.x, damsel.y + 6) != nullptr) {
        if (Entity* const spikes = play.met_at(Kind::Spikes, damsel, damsel.x, damsel.y + 6))
            spikes->show(Sprite::SpikesBlood);
        if (damsel.hit_points > 0) spill_blood(play, damsel.x, damsel.y, 3);
        damsel.show(sprites_of_captive(play).limp.dead);
        sink_dead(play, damsel, 0.2_r);
    }
    take_spear(play, damsel);
}

void wait_for_rescue(Play& play, Damsel& damsel) {
    damsel.show(sprites_of_captive(play).stand);
    if (damsel.frames_to_go > 0) {
        --damsel.frames_to_go;
        return;
    }
    damsel.doing = Damsel::Yelling;
    damsel.show(captive(play.world) == Character::Damsel ? Sprite::DamselYellL : Sprite::YellLeft);
    play.sound(Sound::Damsel);
}

void run_about(Play& play, Damsel& damsel) {
    damsel.image_speed = 0.8_r;
    damsel.show(sprites_of_captive(play).run);
    for (const Facing side : {Facing::Left, Facing::Right})
        if (damsel.facing == side && wall_at(play, damsel, side, 2)) damsel.turn_round();
    damsel.vx = 1.5_r * sign(damsel.facing);
}

void reel_damsel(Play& play, Damsel& damsel) {
    const LimpSprites& sprites = sprites_of_captive(play).limp;
    if (!std::exchange(damsel.startled, true)) ++play.world.statistics.damsels_grabbed;
    damsel.show(damsel.vx == 0 ? sprites.stunned : sprites.in_flight(damsel, damsel.has_landed));
    if (on_floor(play, damsel)) damsel.has_landed = true;
    if (!on_floor(play, damsel, 2) &&
        play.within(Kind::Web, damsel.x - 4, damsel.y - 6, damsel.x + 4, damsel.y + 8) == nullptr)
        return;

    if (!damsel.mourned && damsel.frames_to_go > 0) --damsel.frames_to_go;
    else if (!damsel.mourned) damsel.doing = Damsel::Running;
    if (damsel.hit_points > 0) return;
    damsel.show(sprites.dead);
    damsel.doing = Damsel::Dead;
    if (!std::exchange(damsel.mourned, true)) count_death(play);
}

void behave(Play& play, Damsel& damsel) {
    switch (damsel.doing) {
        case Damsel::Idle: return wait_for_rescue(play, damsel);
        case Damsel::Running: return run_about(play, damsel);
        case Damsel::Thrown: return reel_damsel(play, damsel);
        case Damsel::ForSale:
            damsel.facing = facing_towards(play.hero().x, damsel.x);
            return damsel.show(sprites_of_captive(play).stand);
        case Damsel::Yelling:
            if (damsel.image == 4) play.spawn(Kind::YellHelp, damsel.x, damsel.y - 16);
            return;
        case Damsel::Kissing:
            if (!lips_meet(damsel)) return;
            play.spawn(Kind::Heart, damsel.x + (8 * sign(damsel.facing)), damsel.y - 8);
            return play.sound(Sound::Kiss);
        default: return;
    }
}

void walk_out_if_at_exit(Play& play, Damsel& damsel) {
    if (damsel.rescued || damsel.hit_points <= 0 || damsel.held || damsel.doing == Damsel::Thrown) return;
    if (play.at(Kind::Exit, damsel.x, damsel.y) == nullptr) return;
    ++play.world.statistics.damsels_saved;
    rescue_damsel(play, damsel, damsel, Sprite::DamselExit2);
    damsel.can_pick_up = false;
}

void step_damsel(Play& play, Damsel& damsel) {
    step_item(play, damsel);
    walk_out_if_at_exit(play, damsel);
    if (is_leaving_for_good(damsel)) {
        damsel.depth = depth::through_doorway;
        damsel.invincible = true;
    }
    if (damsel.frames_immune > 0) --damsel.frames_immune;
    notice_water(play, damsel, damsel.swimming);
    damsel.gravity = damsel.swimming ? 0.2_r : 0.6_r;
    if (damsel.cost > 0 && damsel.hit_points <= 0) anger_shopkeeper(play, damsel, Offence::HurtingDamsel);
    if (!damsel.invincible) meet_hazards(play, damsel);
    // quirk(toppled-damsel): the hop from a whip's lash comes down fast enough for this.
    if (!damsel.held && damsel.vy > 2 && damsel.doing != Damsel::Thrown) {
        damsel.doing = Damsel::Thrown;
        play.sound(Sound::Damsel);
    }
    if (damsel.held) damsel.facing = play.player.facing;
    else behave(play, damsel);
    // quirk(dead-damsel-worth): alive she was meant to be worth half as much again, but that tests the wrong status.
    if (damsel.doing == Damsel::Thrown || damsel.doing == Damsel::Dead)
        offer_to_kali(play, damsel, {damsel.x, damsel.y}, worth_to_kali);
}

void flinch(Play& play, Damsel& damsel, Entity& blade) {
    if (damsel.frames_immune != 0) return;
    // quirk(unavenged-damsel): only the harmless lash is reported to her Shopkeeper.
    if (is_machete(blade.kind)) {
        damsel.hit_points -= damage_of(blade.kind);
        bleed_from_cut(play, damsel);
    } else {
        if (damsel.doing == Damsel::Thrown || damsel.doing == Damsel::Leaving || damsel.doing == Damsel::Dead) return;
        damsel.vy = -2;
        if (damsel.for_sale) anger_shopkeeper(play, damsel, Offence::HurtingDamsel);
    }
    damsel.frames_immune = 10;
    play.sound(Sound::Hit);
    play.sound(Sound::Damsel);
}

void end_animation(Play& play, Damsel& damsel) {
    if (damsel.doing == Damsel::Yelling) {
        damsel.doing = Damsel::Idle;
        damsel.frames_to_go = frames_between_yells;
    }
    if (damsel.doing == Damsel::Kissing) damsel.doing = Damsel::ForSale;
    if (is_leaving_for_good(damsel)) play.destroy(damsel);
}

void turn_and_twinkle(Play& play, Damsel& damsel) {
    damsel.scale_x = static_cast<std::int8_t>(-sign(damsel.facing));
    twinkle(play, damsel);
}

}  // namespace

void rescue_damsel(Play& play, Damsel& damsel, Entity& at_door, Sprite leaving) {
    ++play.run.damsels_saved;
    ++play.run.tally[Tallied::SavedDamsel];
    if (const Entity* door = play.met_at(Kind::Exit, at_door, at_door.x, at_door.y))
        damsel.move_to(door->x + 8, door->y + 8);
    damsel.show(captive(play.world) == Character::Damsel ? leaving : Sprite::PExit);
    damsel.doing = Damsel::Leaving;
    damsel.held = false;
    damsel.set_velocity(0, 0);
    damsel.depth = depth::through_doorway;
    damsel.rescued = true;
    play.sound(Sound::Steps);
}

Sprite kissing_sprite(const World& world) {
    return captive(world) == Character::Damsel ? Sprite::DamselKissL : Sprite::PKissL;
}

bool lips_meet(const Entity& damsel) {
    return (damsel.sprite == Sprite::DamselKissL || damsel.sprite == Sprite::PKissL) && damsel.image == 7;
}

const Behaviour behaviour::damsel = Rules<Damsel>{
    .create = rule<create_damsel>,
    .step = rule<step_damsel>,
    .meetings = {{{Kind::Whip, rule<flinch>}, {Kind::WindUp, rule<flinch>}}},
    .on_draw = rule<turn_and_twinkle>,
    .animation_end = rule<end_animation>,
};

}  // namespace whipcrack
