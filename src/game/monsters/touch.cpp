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

/// Says whether it told.
bool lash(Play& play, Actor& monster, const Actor& blade, Lash effect) {
    switch (effect) {
        case Lash::Hurts: cut(play, monster, blade); return true;
        case Lash::Stuns:
            if (monster.is_down() && !is_machete(blade.kind)) return false;
            cut(play, monster, blade);
            stun_monster(monster);
            monster.set_velocity(blade.x < monster.x + 8 ? 2 : -2, -3);
            monster.image_speed = 0.5_r;
            return true;
        case Lash::Provokes:
            if (monster.frames_left(provocation_over) > 0) return false;
            if (is_machete(blade.kind)) cut(play, monster, blade);
            monster.set_velocity(blade.x < monster.x ? 1 : -1, -2);
            monster.start_timer(provocation_over, 10);
            // quirk(whipped-awake): this gets even a dead Shopkeeper up, for one frame.
            monster.status = Status::Attacking;
            return true;
        case Lash::Chips:
            if (monster.frames_immune != 0) return false;
            --monster.hit_points;
            monster.frames_immune = 10;
            play.spawn(Kind::Blood, monster.x + 16, monster.y + 24);
            return true;
    }
    return false;
}

}  // namespace

Touch touch_between(const Play& play, const Actor& monster) {
    const StompRule& rule = species_of(monster).stomp;
    const Actor& hero = play.hero();
    const Player& player = play.player;
    if (abs(hero.x - (monster.x + rule.middle)) > rule.reach_across) return Touch::None;
    if (!player.dead && !player.swimming && player.in_air() && hero.y < monster.y + rule.reach_down)
        return Touch::Stomp;
    return player.frames_invincible == 0 ? Touch::Bite : Touch::None;
}

void take_stomp(Play& play, Actor& monster) {
    Actor& hero = play.hero();
    hero.vy = -6 - (0.2_r * hero.vy);
    monster.hit_points -=
        stomp_damage(species_of(monster).stomp.rounding, play.player.frames_falling, play.run.has(Gear::SpikeShoes));
    play.player.frames_falling = 0;
    play.sound(Sound::Hit);
}

void take_stunning_stomp(Play& play, Actor& monster) {
    const Actor& hero = play.hero();
    take_stomp(play, monster);
    if (play.run.has(Gear::SpikeShoes)) play.spawn(Kind::Blood, hero.x, hero.y + 8);
    stun_monster(monster);
    monster.set_velocity(monster.vx + (hero.x < monster.x + 8 ? 1 : -1), -6);
    monster.image_speed = 0.5_r;
}

void bite(Play& play, const Actor& monster, Cause cause) {
    // quirk(lopsided-knockback): it goes by the monster's left edge, so he is mostly thrown to the right.
    play.hero().vx = play.hero().x < monster.x ? -6 : 6;
    grant_respite(play, 30);
    wound(play, species_of(monster).bite, cause);
    play.sound(Sound::Hurt);
}

void buffet(Play& play, const Actor& monster) {
    if (play.hero().y < monster.y) play.hero().vy = -6;
    bite(play, monster, species_of(monster).cause);
}

void touch_player(Play& play, Actor& monster, Actor& hero) {
    const Touch touch = touch_between(play, monster);
    if (touch == Touch::Stomp) {
        take_stomp(play, monster);
        if (play.run.has(Gear::SpikeShoes)) bleed(play, monster, hero.x, hero.y + 8, 1);
    } else if (touch == Touch::Bite) {
        // quirk(nameless-killers): these never learn their own names, so the statistics miss them.
        const bool nameless =
            monster.kind == Kind::Bat || monster.kind == Kind::SpiderHang || monster.kind == Kind::GiantSpiderHang;
        bite(play, monster, nameless ? Cause::Unrecorded : species_of(monster).cause);
    }
}

void take_lash(Play& play, Actor& monster, Actor& blade) {
    const Species& species = species_of(monster);
    if (lash(play, monster, blade, blade.is(Kind::Whip) ? species.crack : species.wind_up)) play.sound(Sound::Hit);
}

}  // namespace whipcrack
