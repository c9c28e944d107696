// The Mantrap paces like a Snake, and swallows whole any person that it touches. Then it sleeps.
#include "game/effects/effects.hpp"
#include "game/monsters/brawler.hpp"
#include "game/monsters/touch.hpp"
#include "game/player/hands.hpp"
#include "game/player/harm.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

void create_mantrap(Play& play, Actor& plant) {
    create_walker(play, plant);
    plant.own = own::Mantrap{};
}

void wilt(Play& play, const Actor& plant) {
    for (int leaf = 0; leaf < 3; ++leaf) shed_leaf(play, plant);
    spill_blood(play, plant.x + 8, plant.y + 8, 1);
}

/// A Shopkeeper who was alive when it ate him fights his way out. Says whether there was one.
bool burst_open(Play& play, Actor& plant) {
    if (!plant.as<own::Mantrap>().ate_shopkeeper) return false;
    Actor& keeper = play.spawn(Kind::Shopkeeper, plant.x, plant.y);
    keeper.status = Status::Attacking;
    keeper.as<own::Shopkeeper>().has_gun = false;
    wilt(play, plant);
    play.sound(Sound::SmallExplode);
    return true;
}

void wriggle_free(Play& play, Actor& plant) {
    const Actor& hero = play.hero();
    if (play.solid_at(plant.x + 16, plant.y + 8)) plant.x = hero.x - 12;
    else if (play.solid_at(plant.x, plant.y + 8)) plant.x = hero.x - 4;
    plant.y = hero.y - 8;
    slip_from_hands(play, plant);
}

void sleep_it_off(Play& play, Actor& plant) {
    plant.show(Sprite::ManTrapStunL);
    if (plant.contacts.bottom && !plant.bounced) {
        plant.bounced = true;
        spill_blood(play, plant.x + 8, plant.y + 8, 1);
    }
    if (!plant.held && !plant.contacts.bottom) return;
    if (plant.counter > 0) {
        --plant.counter;
    } else if (burst_open(play, plant)) {
        play.destroy(plant);
    } else if (plant.hit_points > 0) {
        plant.status = Status::Idle;
        plant.counter = play.random.roll(20, 50);
        if (plant.held) wriggle_free(play, plant);
    }
}

void digest(Play& play, const Actor& plant) {
    if (plant.status == Status::Eating && plant.image == 8) spill_blood(play, plant.x + 8, plant.y, 1);
    // The roll comes on every step of every Mantrap.
    if (play.random.one_in(8) && plant.status == Status::Digesting && plant.image == 6)
        play.spawn(Kind::Bone, plant.x + by_side(plant.facing, 2, 14), plant.y + 4).vx = 2 * sign(plant.facing);
}

void step_mantrap(Play& play, Actor& plant) {
    if (!endure_world(play, plant)) return;
    fall(play, plant);
    plant.contacts = play.contacts_of(plant);
    if (plant.hit_points < 1) {
        count_kill(play, plant);
        wilt(play, plant);
        burst_open(play, plant);
        play.destroy(plant);
    }
    if (plant.contacts.bottom && plant.status != Status::Stunned) plant.vy = 0;
    if (plant.status == Status::Idle) {
        finish_resting(play, plant);
    } else if (plant.status == Status::Walking) {
        if (plant.contacts.side()) plant.turn_round();
        shun_drop(play, plant);
        pace_on(play, plant);
    } else if (plant.status == Status::Stunned) {
        sleep_it_off(play, plant);
    }
    if (plant.is_down()) tumble_limply(plant);
    if (plant.contacts.bottom) scrape_along_floor(plant);
    climb_out_of_solids(play, plant);
    digest(play, plant);
    if (plant.status == Status::Idle || plant.status == Status::Walking) plant.show(Sprite::ManTrapLeft);
}

/// Says whether it had room for a meal, which lies so far to its right.
bool gulp(Actor& plant, Real offset, Sprite eating) {
    if (plant.status == Status::Stunned || plant.status == Status::Eating) return false;
    plant.vx = 0;
    plant.status = Status::Eating;
    plant.facing = offset > 0 ? Facing::Right : Facing::Left;
    plant.show(eating);
    return true;
}

void eat_caveman(Play& play, Actor& plant, Actor& caveman) {
    if (gulp(plant, caveman.x - plant.x, Sprite::ManTrapEatCavemanL)) play.destroy(caveman);
}

void eat_damsel(Play& play, Actor& plant, Actor& damsel) {
    if (!gulp(plant, damsel.x - plant.x, Sprite::ManTrapEatDamselL)) return;
    if (damsel.held) empty_hands(play);
    play.destroy(damsel);
}

void eat_shopkeeper(Play& play, Actor& plant, Actor& keeper) {
    if (!gulp(plant, keeper.x - plant.x, Sprite::ManTrapEatShopkeeperL)) return;
    if (keeper.hit_points > 0) plant.as<own::Mantrap>().ate_shopkeeper = true;
    drop_gun(play, keeper);
    play.destroy(keeper);
}

void eat_player(Play& play, Actor& plant, const Actor& hero) {
    constexpr std::array meals{Sprite::ManTrapEatL, Sprite::ManTrapEatDamselL, Sprite::ManTrapEatTunnelL};
    if (!gulp(plant, hero.x - (plant.x + 8), meals[static_cast<std::size_t>(play.world.character)])) return;
    be_taken_whole(play, Cause::Mantrap);
    if (!play.player.grip) return;
    if (plant.held) {
        plant.held = false;
    } else {
        change_held(play, [&](Actor& thing) {
            thing.held = false;
            thing.set_velocity(2 * sign(plant.facing), -4);
        });
    }
    empty_hands(play);
}

/// Without the Spike Shoes he can stomp it only while its mouth is full.
void touch_as_mantrap(Play& play, Actor& plant, Actor& hero) {
    const Touch touch = touch_between(play, plant);
    if (touch == Touch::Stomp && (play.run.has(Gear::SpikeShoes) || plant.status == Status::Eating))
        take_stunning_stomp(play, plant);
    else if (touch != Touch::None && hero.visible && play.player.frames_invincible == 0) eat_player(play, plant, hero);
}

void doze_off(Play& /*play*/, Actor& plant) {
    if (plant.status == Status::Eating) {
        plant.show(Sprite::ManTrapSleepL);
        plant.status = Status::Digesting;
    } else if (plant.sprite == Sprite::ManTrapSleepL) {
        plant.show(Sprite::ManTrapStunL);
        stun_monster(plant);
        plant.counter *= 2;
    }
}

}  // namespace

const Behaviour behaviour::mantrap{
    .create = create_mantrap,
    .step = step_mantrap,
    .meetings = {{{Kind::Character, touch_as_mantrap},
                  {Kind::Caveman, eat_caveman},
                  {Kind::Damsel, eat_damsel},
                  {Kind::Shopkeeper, eat_shopkeeper}}},
    .animation_end = doze_off,
};

}  // namespace whipcrack
