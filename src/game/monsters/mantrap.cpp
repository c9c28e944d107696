// The Mantrap paces like a Snake, and swallows whole any person that it touches. Then it sleeps.
#include "game/core/grip.hpp"
#include "game/core/harm.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/touch.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

constexpr Species mantrap_species{.hit_points = 3,
                                  .bounds = upright,
                                  .image_speed = 0.5_r,
                                  .cause = Cause::Mantrap,
                                  .tallied = Tallied::Mantrap,
                                  .stomp = wary_stomp,
                                  .build = Build::Leafy,
                                  .wind_up = Lash::Prunes,
                                  .crack = Lash::Prunes,
                                  .favour = 2,
                                  .tile = 'M'};

struct Mantrap : Monster {
    enum class Doing : std::uint8_t { Idle, Walking, Eating, Digesting };
    using enum Doing;

    Doing doing = Idle;
    bool ate_shopkeeper = false;
};

void wilt(Play& play, const Mantrap& plant) {
    for (int leaf = 0; leaf < 3; ++leaf) shed_leaf(play, plant);
    spill_blood(play, plant.x + 8, plant.y + 8, 1);
}

/// A Shopkeeper who was alive when it ate him fights his way out. Says whether there was one.
bool burst_open(Play& play, Mantrap& plant) {
    if (!plant.ate_shopkeeper) return false;
    auto& keeper = play.spawn<Shopkeeper>(Kind::Shopkeeper, plant.x, plant.y);
    keeper.doing = Shopkeeper::Attacking;
    keeper.has_gun = false;
    wilt(play, plant);
    play.sound(Sound::SmallExplode);
    return true;
}

void wriggle_free(Play& play, Mantrap& plant) {
    const Entity& hero = play.hero();
    if (play.solid_at(plant.x + 16, plant.y + 8)) plant.x = hero.x - 12;
    else if (play.solid_at(plant.x, plant.y + 8)) plant.x = hero.x - 4;
    plant.y = hero.y - 8;
    slip_from_hands(play, plant);
}

void sleep_it_off(Play& play, Mantrap& plant) {
    plant.show(Sprite::ManTrapStunL);
    if (plant.contacts.bottom && !plant.has_landed) {
        plant.has_landed = true;
        spill_blood(play, plant.x + 8, plant.y + 8, 1);
    }
    if (!plant.held && !plant.contacts.bottom) return;
    if (plant.frames_to_go > 0) {
        --plant.frames_to_go;
    } else if (burst_open(play, plant)) {
        play.destroy(plant);
    } else if (plant.hit_points > 0) {
        switch_to(plant, Mantrap::Idle);
        plant.frames_to_go = play.random.roll(20, 50);
        if (plant.held) wriggle_free(play, plant);
    }
}

void digest(Play& play, const Mantrap& plant) {
    if (is_doing(plant, Mantrap::Eating) && plant.image == 8) spill_blood(play, plant.x + 8, plant.y, 1);
    // The roll comes on every step of every Mantrap.
    if (play.random.one_in(8) && is_doing(plant, Mantrap::Digesting) && plant.image == 6)
        play.spawn(Kind::Bone, plant.x + by_side(plant.facing, 2, 14), plant.y + 4).vx = 2 * sign(plant.facing);
}

void step_mantrap(Play& play, Mantrap& plant) {
    if (!endure_world(play, plant)) return;
    fall(play, plant);
    plant.contacts = play.contacts_of(plant);
    if (plant.hit_points < 1) {
        count_kill(play, plant);
        wilt(play, plant);
        burst_open(play, plant);
        play.destroy(plant);
    }
    if (plant.contacts.bottom && !plant.is_stunned()) plant.vy = 0;
    if (is_doing(plant, Mantrap::Idle)) {
        finish_resting(play, plant);
    } else if (is_doing(plant, Mantrap::Walking)) {
        if (plant.contacts.side()) plant.turn_round();
        shun_drop(play, plant);
        pace_on(play, plant);
    } else if (plant.is_stunned()) {
        sleep_it_off(play, plant);
    }
    if (plant.is_down()) tumble_limply(plant);
    if (plant.contacts.bottom) scrape_along_floor(plant);
    climb_out_of_solids(play, plant);
    digest(play, plant);
    if (is_doing(plant, Mantrap::Idle) || is_doing(plant, Mantrap::Walking)) plant.show(Sprite::ManTrapLeft);
}

/// Says whether it had room for a meal, which lies so far to its right.
bool gulp(Mantrap& plant, Real offset, Sprite eating) {
    if (plant.is_stunned() || is_doing(plant, Mantrap::Eating)) return false;
    plant.vx = 0;
    switch_to(plant, Mantrap::Eating);
    plant.facing = offset > 0 ? Facing::Right : Facing::Left;
    plant.show(eating);
    return true;
}

void eat_caveman(Play& play, Mantrap& plant, Entity& caveman) {
    if (gulp(plant, caveman.x - plant.x, Sprite::ManTrapEatCavemanL)) play.destroy(caveman);
}

void eat_damsel(Play& play, Mantrap& plant, Portable& damsel) {
    if (!gulp(plant, damsel.x - plant.x, Sprite::ManTrapEatDamselL)) return;
    if (damsel.held) empty_hands(play);
    play.destroy(damsel);
}

void eat_shopkeeper(Play& play, Mantrap& plant, Shopkeeper& keeper) {
    if (!gulp(plant, keeper.x - plant.x, Sprite::ManTrapEatShopkeeperL)) return;
    if (keeper.hit_points > 0) plant.ate_shopkeeper = true;
    drop_gun(play, keeper);
    play.destroy(keeper);
}

void eat_player(Play& play, Mantrap& plant, const Entity& hero) {
    constexpr std::array meals{Sprite::ManTrapEatL, Sprite::ManTrapEatDamselL, Sprite::ManTrapEatTunnelL};
    if (!gulp(plant, hero.x - (plant.x + 8), meals[static_cast<std::size_t>(play.world.character)])) return;
    be_taken_whole(play, Cause::Mantrap);
    if (!play.player.grip) return;
    if (plant.held) {
        plant.held = false;
    } else {
        change_held(play, [&](Portable& thing) {
            thing.held = false;
            thing.set_velocity(2 * sign(plant.facing), -4);
        });
    }
    empty_hands(play);
}

/// Without the Spike Shoes he can stomp it only while its mouth is full.
void touch_as_mantrap(Play& play, Mantrap& plant, Entity& hero) {
    const Touch touch = touch_between(play, plant);
    if (touch == Touch::Stomp && (play.run.has(Gear::SpikeShoes) || is_doing(plant, Mantrap::Eating)))
        take_stunning_stomp(play, plant);
    else if (touch != Touch::None && hero.visible && play.player.frames_invincible == 0) eat_player(play, plant, hero);
}

void doze_off(Play& /*play*/, Mantrap& plant) {
    if (is_doing(plant, Mantrap::Eating)) {
        plant.show(Sprite::ManTrapSleepL);
        switch_to(plant, Mantrap::Digesting);
    } else if (plant.sprite == Sprite::ManTrapSleepL) {
        plant.show(Sprite::ManTrapStunL);
        stun_monster(plant);
        plant.frames_to_go *= 2;
    }
}

Rest rest_of_mantrap(Play& play, const Mantrap& plant) {
    return is_doing(plant, Mantrap::Eating) ? Rest::None : rest_unseen_unless<Sprite::ManTrapSleepL>(play, plant);
}

}  // namespace

const MonsterBehaviour behaviour::mantrap{mantrap_species, Rules<Mantrap>{
                                                               .create = rule<create_walker>,
                                                               .step = rule<step_mantrap>,
                                                               .rest = rule<rest_of_mantrap>,
                                                               .meetings = {{{Kind::Character, rule<touch_as_mantrap>},
                                                                             {Kind::Caveman, rule<eat_caveman>},
                                                                             {Kind::Damsel, rule<eat_damsel>},
                                                                             {Kind::Shopkeeper, rule<eat_shopkeeper>}}},
                                                               .animation_end = rule<doze_off>,
                                                           }};

}  // namespace whipcrack
