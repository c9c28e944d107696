#include "game/items/impact.hpp"

#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

bool is_pointed(const Item& item) { return item.kind == Kind::Arrow || item.kind == Kind::FishBone; }

/// quirk(wrong-victim): the victim is the nearest by its corner, which need not be the one that was touched.
Monster* monster_hit_by(Play& play, const Item& item, int reach) {
    return play.near(Kind::Monster, item, reach) != nullptr ? as<Monster>(play.nearest(Kind::Monster, item.x, item.y))
                                                            : nullptr;
}

void blow_up_ufo(Play& play, Entity& ufo, bool by_player) {
    set_off_blast(play, ufo.x + 8, ufo.y + 8, by_player);
    play.sound(Sound::Explosion);
    if (play.random.one_in(3)) play.spawn(Kind::EjectedAlien, ufo.x + 8, ufo.y + 8);
    ++play.run.tally[Tallied::Ufo];
    ++play.run.kills;
    if (by_player) play.world.deeds.note_kill(Cause::Ufo);
    play.destroy(ufo);
}

/// Applies a blow, and gives the place that bleeds, if any does.
std::optional<Point> take_blow(Play& play, Monster& monster, Build build, const Portable& missile) {
    std::optional<Point> wound = Point{monster.x + 8, monster.y + 8};
    switch (build) {
        case Build::Stunnable:
        case Build::Leafy:
        case Build::Undead:
            if (monster.is_stunned()) return {};
            stun_monster(monster);
            monster.vy = -6;
            if (build != Build::Leafy) break;
            shed_leaf(play, monster);
            wound = {};
            break;
        case Build::Keeper:
            if (monster.is_down()) return {};
            enrage(monster);
            monster.vy = -6;
            wound = {monster.x, monster.y};
            break;
        case Build::Giant:
        case Build::Embalmed:
            if (monster.frames_immune != 0) return {};
            monster.frames_immune = build == Build::Giant ? 10 : 20;
            wound = {monster.x + 16, monster.y + 24};
            break;
        case Build::Brainy:
            if (monster.is_dead() || monster.sprite == Sprite::AlienBossHurt) return {};
            monster.show(Sprite::AlienBossHurt);
            monster.image_speed = 0.8_r;
            break;
        case Build::Explosive: blow_up_ufo(play, monster, missile.is_players); return {};
        // quirk(grinding-rock): the Yeti King comes here, so nothing spares him the next frame's blow.
        default: break;
    }
    monster.wound(1, missile.is_players);
    play.sound(Sound::Hit);
    return wound;
}

bool feels_blows(const Monster* monster) {
    return monster != nullptr && !monster->invincible && species_of(*monster).build != Build::Molten;
}

void batter(Play& play, Monster& monster, const Portable& missile) {
    if (const auto wound = take_blow(play, monster, species_of(monster).build, missile))
        bleed(play, monster, wound->x, wound->y, 1);
}

void strike_monster(Play& play, Item& item) {
    Monster* const monster = monster_hit_by(play, item, 2);
    if (!feels_blows(monster)) return;
    if (item.kind == Kind::Arrow && monster->kind == Kind::Vampire && !monster->is_stunned())
        monster->wound(3, item.is_players);
    if (monster->kind == Kind::Ufo && play.world.in_generated_level()) ++play.world.statistics.kills[Cause::Ufo];
    batter(play, *monster, item);
    monster->vx = item.vx * 0.3_r;
    if (item.sprite == Sprite::BombArrowRight) explode(play, item.x, item.y, item.is_players);
    if (is_pointed(item)) play.destroy(item);
}

void floor_damsel(Damsel& damsel, const Item& item) {
    --damsel.hit_points;
    damsel.set_velocity(item.vx * 0.3_r, -6);
    knock_out_damsel(damsel);
}

void strike_damsel(Play& play, Item& item) {
    auto* const damsel = as<Damsel>(play.near(Kind::Damsel, item, 2, &item));
    if (damsel == nullptr || damsel->invincible || damsel->doing == Damsel::Dead || damsel->frames_immune != 0) return;
    if (damsel->held && item.safe) return;
    spill_blood(play, damsel->x, damsel->y, 1);
    slip_from_hands(play, *damsel);
    floor_damsel(*damsel, item);
    damsel->frames_immune = 10;
    if (is_pointed(item)) play.destroy(item);
    play.sound(Sound::Hit);
    if (damsel->for_sale) anger_shopkeeper(play, item, Offence::HurtingDamsel);
}

/// Pottery stuns the sturdy without hurting them.
void smash_on_monster(Play& play, const Item& item, Monster& monster) {
    monster.vx = item.vx * 0.3_r;
    monster.is_players = item.is_players;
    if (!is_sturdy(monster)) {
        play.spawn(Kind::Blood, monster.x + 8, monster.y + 8);
        monster.wound(1, item.is_players);
    } else if (!monster.is_stunned()) {
        if (leaves_a_body(monster)) play.spawn(Kind::Blood, monster.x, monster.y);
        stun_monster(monster);
        monster.vy = -6;
    } else {
        return;
    }
    play.sound(Sound::Hit);
}

}  // namespace

void strike_creatures(Play& play, Item& item) {
    strike_monster(play, item);
    strike_damsel(play, item);
}

bool smash_on_creatures(Play& play, Item& item) {
    if (!item.faster_than(2)) return false;
    Monster* const monster = monster_hit_by(play, item, 3);
    if (monster != nullptr && !monster->invincible) smash_on_monster(play, item, *monster);
    if (play.near(Kind::Damsel, item, 3) == nullptr) return monster != nullptr;

    Damsel& damsel = as<Damsel>(*play.nearest(Kind::Damsel, item.x, item.y));
    if (!damsel.invincible) play.spawn(Kind::Blood, item.x, item.y);
    damsel.held = false;
    // quirk(sympathetic-fumble): he lets go of whatever he holds, wherever he is.
    lose_grip(play);
    floor_damsel(damsel, item);
    return true;
}

void strike_creatures_with_die(Play& play, Item& die) {
    Monster* const monster = monster_hit_by(play, die, 2);
    if (feels_blows(monster)) {
        Build build = species_of(*monster).build;
        if (build == Build::Undead || build == Build::Embalmed || build == Build::Explosive) build = Build::Frail;
        if (const auto wound = take_blow(play, *monster, build, die))
            play.spawn(Kind::Blood, build == Build::Stunnable ? Point{monster->x, monster->y} : *wound);
        monster->vx = die.vx * 0.3_r;
    }
    if (play.near(Kind::Damsel, die, 2) == nullptr) return;
    Damsel& damsel = as<Damsel>(*play.nearest(Kind::Damsel, die.x, die.y));
    if (damsel.invincible || damsel.doing == Damsel::Thrown || damsel.doing == Damsel::Dead) return;
    play.spawn(Kind::Blood, die.x, die.y);
    slip_from_hands(play, damsel);
    floor_damsel(damsel, die);
    play.sound(Sound::Hit);
}

void barge_into_monster(Play& play, Monster& thrown) {
    auto* const monster =
        as<Monster>(play.within(Kind::Monster, thrown.x, thrown.y, thrown.x + 16, thrown.y + 16, &thrown));
    if (!feels_blows(monster)) return;
    if (!monster->is_down()) monster->vx = thrown.vx;
    else if (is_sturdy(*monster) || monster->kind == Kind::Vampire) return;
    batter(play, *monster, thrown);
}

}  // namespace whipcrack
