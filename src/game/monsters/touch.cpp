#include "game/monsters/touch.hpp"

#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"
#include "game/player/harm.hpp"
#include "game/player/swing.hpp"

namespace whipcrack {
namespace {

void cut(Play& play, Actor& monster, const Actor& blade) {
    monster.hit_points -= damage_of(blade.kind);
    monster.counts_as_kill = true;
    bleed_from_cut(play, monster);
}

void knock_out(Actor& monster, bool to_the_right) {
    stun_monster(monster);
    monster.set_velocity(to_the_right ? 2 : -2, -3);
    monster.image_speed = 0.5_r;
}

/// Says whether ten frames have passed since the last time.
bool feels_lash(Actor& monster) {
    if (monster.frames_left(provocation_over) > 0) return false;
    monster.start_timer(provocation_over, 10);
    return true;
}

void prune(Play& play, Actor& plant, const Actor& blade) {
    plant.hit_points -= damage_of(blade.kind) * (is_machete(blade.kind) ? 2 : 1);
    plant.counts_as_kill = true;
    knock_out(plant, blade.x < plant.x + 8);
    shed_leaf(play, plant);
}

void provoke(Play& play, Actor& monster, const Actor& blade) {
    if (is_machete(blade.kind)) cut(play, monster, blade);
    monster.set_velocity(blade.x < monster.x ? 1 : -1, -2);
    // quirk(whipped-awake): this gets even a dead Shopkeeper up, for one frame.
    monster.status = Status::Attacking;
}

/// A crack drives it away from the player, and a wind-up away from the weapon.
void shove(Play& play, Actor& monster, const Actor& blade) {
    const bool cracks = blade.is(Kind::Whip);
    const bool he_is_left = play.hero().x - 8 < monster.x;
    if (is_machete(blade.kind) || blade.kind == Kind::MattockHit) {
        cut(play, monster, blade);
        knock_out(monster, cracks ? he_is_left : blade.x < monster.x + 8);
    } else {
        monster.set_velocity((cracks ? he_is_left : blade.x < monster.x) ? 1 : -1, -2);
    }
}

/// For the effects that come at most every ten frames of a giant's own.
bool lash_giant(Play& play, Actor& giant, const Actor& blade, Lash effect) {
    if (giant.frames_immune != 0 || (effect != Lash::Chips && blade.y >= giant.y + 12)) return false;
    giant.frames_immune = 10;
    if (effect == Lash::PiercesHead && blade.kind == Kind::Whip) return true;
    giant.hit_points -= effect == Lash::Chips ? 1 : damage_of(blade.kind);
    giant.counts_as_kill = giant.counts_as_kill || effect != Lash::Chips;
    if (effect == Lash::PiercesHead) bleed_from_middle(play, giant, 1);
    else play.spawn(Kind::Blood, giant.x + 16, giant.y + 24);
    return true;
}

/// Says whether it told.
bool lash(Play& play, Actor& monster, const Actor& blade, Lash effect) {
    switch (effect) {
        case Lash::Hurts: cut(play, monster, blade); return true;
        case Lash::Stuns:
            if (monster.is_down() && !is_machete(blade.kind)) return false;
            cut(play, monster, blade);
            knock_out(monster, blade.x < monster.x + 8);
            return true;
        case Lash::Prunes:
            if (monster.status == Status::Stunned) return false;
            prune(play, monster, blade);
            return true;
        case Lash::Provokes:
        case Lash::Shoves:
            if (!feels_lash(monster)) return false;
            (effect == Lash::Provokes ? provoke : shove)(play, monster, blade);
            return true;
        case Lash::Glances: return feels_lash(monster);
        default: return lash_giant(play, monster, blade, effect);
    }
}

}  // namespace

Touch touch_between(const Play& play, const Actor& monster) {
    const StompRule& rule = species_of(monster).stomp;
    const Actor& hero = play.hero();
    const Player& player = play.player;
    if (abs(hero.x - (monster.x + rule.middle)) > rule.reach_across) return Touch::None;
    if (player.can_stomp() && !(rule.needs_wits && player.stunned) && hero.y < monster.y + rule.reach_down)
        return Touch::Stomp;
    return player.frames_invincible == 0 ? Touch::Bite : Touch::None;
}

void take_stomp(Play& play, Actor& monster) {
    monster.hit_points -=
        stomp_damage(species_of(monster).stomp.rounding, play.player.frames_falling, play.run.has(Gear::SpikeShoes));
    bounce_off_head(play);
}

void bounce_off_head(Play& play) {
    play.hero().vy = -6 - (0.2_r * play.hero().vy);
    play.player.frames_falling = 0;
    play.sound(Sound::Hit);
}

void bleed_on_spikes(Play& play, const Actor& monster) {
    if (play.run.has(Gear::SpikeShoes) && !monster.bloodless) play.spawn(Kind::Blood, play.hero().x, play.hero().y + 8);
}

void take_stunning_stomp(Play& play, Actor& monster) {
    const Actor& hero = play.hero();
    take_stomp(play, monster);
    bleed_on_spikes(play, monster);
    if (species_of(monster).stomp.rounding == Rounding::Down) monster.counts_as_kill = true;
    stun_monster(monster);
    monster.set_velocity(monster.vx + (hero.x < monster.x + 8 ? 1 : -1), -6);
    monster.image_speed = 0.5_r;
}

void bite(Play& play, const Actor& monster, Cause cause) {
    // quirk(lopsided-knockback): it goes by the monster's left edge, so he can be thrown towards it.
    play.hero().vx = play.hero().x < monster.x ? -6 : 6;
    grant_respite(play, 30);
    // quirk(harmless-king): the Yeti King's touch takes nothing in a custom level.
    if (monster.kind != Kind::YetiKing || play.world.in_generated_level())
        wound(play, monster.is(Kind::Enemy) ? species_of(monster).bite : 1, cause);
    play.sound(Sound::Hurt);
}

void buffet(Play& play, const Actor& monster, Cause cause) {
    if (play.hero().y < monster.y) play.hero().vy = -6;
    bite(play, monster, cause);
}

void touch_player(Play& play, Actor& monster, Actor& hero) {
    const Touch touch = touch_between(play, monster);
    if (touch == Touch::Stomp) {
        take_stomp(play, monster);
        if (play.run.has(Gear::SpikeShoes)) bleed(play, monster, hero.x, hero.y + 8, 1);
    } else if (touch == Touch::Bite) {
        // quirk(nameless-killers): these never learn their own names, so the statistics miss them.
        constexpr std::array nameless{Kind::Bat,    Kind::SpiderHang, Kind::GiantSpiderHang,
                                      Kind::Zombie, Kind::DeadFish,   Kind::Jaws};
        bite(play, monster,
             std::ranges::count(nameless, monster.kind) > 0 ? Cause::Unrecorded : species_of(monster).cause);
        if (monster.kind == Kind::Piranha) spill_blood(play, monster.x + 4, monster.y + 4, 1);
    }
}

void take_lash(Play& play, Actor& monster, Actor& blade) {
    const Species& species = species_of(monster);
    if (lash(play, monster, blade, blade.is(Kind::Whip) ? species.crack : species.wind_up)) play.sound(Sound::Hit);
}

}  // namespace whipcrack
