#include "game/monsters/touch.hpp"

#include "game/core/blades.hpp"
#include "game/core/harm.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

void cut(Play& play, Monster& monster, const Entity& blade) {
    monster.wound(damage_of(blade.kind), true);
    monster.counts_as_kill = true;
    bleed_from_cut(play, monster);
}

void knock_out(Monster& monster, bool to_the_right) {
    stun_monster(monster);
    monster.set_velocity(to_the_right ? 2 : -2, -3);
    monster.image_speed = 0.5_r;
}

/// Says whether ten frames have passed since the last time.
bool feels_lash(Monster& monster) {
    if (monster.frames_left(provocation_over) > 0) return false;
    monster.start_timer(provocation_over, 10);
    return true;
}

void prune(Play& play, Monster& plant, const Entity& blade) {
    plant.wound(damage_of(blade.kind) * (is_machete(blade.kind) ? 2 : 1), true);
    plant.counts_as_kill = true;
    knock_out(plant, blade.x < plant.x + 8);
    shed_leaf(play, plant);
}

void provoke(Play& play, Monster& monster, const Entity& blade) {
    if (is_machete(blade.kind)) cut(play, monster, blade);
    monster.set_velocity(blade.x < monster.x ? 1 : -1, -2);
    // quirk(whipped-awake): this gets even a dead Shopkeeper up, for one frame.
    enrage(monster);
}

/// A crack drives it away from the player, and a wind-up away from the weapon.
void shove(Play& play, Monster& monster, const Entity& blade) {
    const bool cracks = blade.is(Kind::Whip);
    const bool he_is_left = play.hero().x - 8 < monster.x;
    if (is_machete(blade.kind) || blade.kind == Kind::MattockBlow) {
        cut(play, monster, blade);
        knock_out(monster, cracks ? he_is_left : blade.x < monster.x + 8);
    } else {
        monster.set_velocity((cracks ? he_is_left : blade.x < monster.x) ? 1 : -1, -2);
    }
}

/// For the effects that come at most every ten frames of a giant's own.
bool lash_giant(Play& play, Monster& giant, const Entity& blade, Lash effect) {
    if (giant.frames_immune != 0 || (effect != Lash::Chips && blade.y >= giant.y + 12)) return false;
    giant.frames_immune = 10;
    if (effect == Lash::PiercesHead && blade.kind == Kind::Whip) return true;
    giant.wound(effect == Lash::Chips ? 1 : damage_of(blade.kind), true);
    giant.counts_as_kill = giant.counts_as_kill || effect != Lash::Chips;
    // quirk(bleeding-lord): the Tomb Lord is bloodless, but bleeds here all the same.
    if (effect == Lash::PiercesHead) bleed_from_middle(play, giant, 1);
    else play.spawn(Kind::Blood, giant.x + 16, giant.y + 24);
    return true;
}

/// Says whether it told.
bool lash(Play& play, Monster& monster, const Entity& blade, Lash effect) {
    switch (effect) {
        case Lash::Hurts: cut(play, monster, blade); return true;
        case Lash::Stuns:
            if (monster.is_down() && !is_machete(blade.kind)) return false;
            cut(play, monster, blade);
            knock_out(monster, blade.x < monster.x + 8);
            return true;
        case Lash::Prunes:
            if (monster.is_stunned()) return false;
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

Touch touch_between(const Play& play, const Monster& monster) {
    const StompRule& rule = species_of(monster).stomp;
    const Entity& hero = play.hero();
    const Player& player = play.player;
    if (abs(hero.x - (monster.x + rule.middle)) > rule.reach_across) return Touch::None;
    if (player.can_stomp() && !(rule.needs_wits && player.stunned) && hero.y < monster.y + rule.reach_down)
        return Touch::Stomp;
    return player.frames_invincible == 0 ? Touch::Bite : Touch::None;
}

void take_stomp(Play& play, Monster& monster) {
    const Rounding rounding = species_of(monster).stomp.rounding;
    monster.wound(stomp_damage(rounding, play.player.frames_falling, play.run.has(Gear::SpikeShoes)), true);
    bounce_off_head(play);
}

void bounce_off_head(Play& play) {
    play.hero().vy = -6 - (0.2_r * play.hero().vy);
    ++play.world.deeds.stomps;
    play.player.frames_falling = 0;
    play.sound(Sound::Hit);
}

void bleed_on_spikes(Play& play, const Monster& monster) {
    if (play.run.has(Gear::SpikeShoes) && !monster.bloodless) play.spawn(Kind::Blood, play.hero().x, play.hero().y + 8);
}

void take_stunning_stomp(Play& play, Monster& monster) {
    const Entity& hero = play.hero();
    take_stomp(play, monster);
    bleed_on_spikes(play, monster);
    if (species_of(monster).stomp.rounding == Rounding::Down) monster.counts_as_kill = true;
    stun_monster(monster);
    monster.set_velocity(monster.vx + (hero.x < monster.x + 8 ? 1 : -1), -6);
    monster.image_speed = 0.5_r;
}

void bite(Play& play, const Entity& biter, Cause cause) {
    // quirk(lopsided-knockback): it goes by the monster's left edge, so he can be thrown towards it.
    play.hero().vx = play.hero().x < biter.x ? -6 : 6;
    grant_respite(play, 30);
    play.blame(biter.kind);
    // quirk(harmless-king): the Yeti King's touch takes nothing in a custom level.
    if (biter.kind != Kind::YetiKing || play.world.in_generated_level())
        wound(play, biter.is(Kind::Monster) ? species_of(biter.kind).bite : 1, cause);
    play.sound(Sound::Hurt);
}

void buffet(Play& play, const Entity& biter, Cause cause) {
    if (play.hero().y < biter.y) play.hero().vy = -6;
    bite(play, biter, cause);
}

void touch_player(Play& play, Monster& monster, Entity& hero) {
    const Touch touch = touch_between(play, monster);
    if (touch == Touch::Stomp) {
        take_stomp(play, monster);
        if (play.run.has(Gear::SpikeShoes)) bleed(play, monster, hero.x, hero.y + 8, 1);
    } else if (touch == Touch::Bite) {
        const Species& species = species_of(monster);
        bite(play, monster, species.nameless ? Cause::Unrecorded : species.cause);
        if (monster.kind == Kind::Piranha) spill_blood(play, monster.x + 4, monster.y + 4, 1);
    }
}

void take_lash(Play& play, Monster& monster, Entity& blade) {
    const Species& species = species_of(monster);
    if (lash(play, monster, blade, blade.is(Kind::Whip) ? species.crack : species.wind_up)) play.sound(Sound::Hit);
}

}  // namespace whipcrack
