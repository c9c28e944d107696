// The item, rope, bomb and attack keys.
#include "game/core/costume.hpp"
#include "game/items/bomb.hpp"
#include "game/items/bow.hpp"
#include "game/items/handling.hpp"
#include "game/items/idol.hpp"
#include "game/items/pickups.hpp"
#include "game/items/rope.hpp"
#include "game/items/weapons.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/player/steps.hpp"
#include "game/player/throwing.hpp"
#include "game/traps/idol_trap.hpp"

namespace whipcrack {
namespace {

/// Says whether he had one.
bool take_out_bomb(Play& play, const Entity& hero) {
    if (play.run.bombs <= 0) return false;
    take_hold(play, unpack_bomb(play, hero));
    return true;
}

bool take_out_rope(Play& play, const Entity& hero) {
    if (play.run.ropes <= 0) return false;
    --play.run.ropes;
    take_hold(play, play.spawn<Item>(Kind::ThrownRope, hero.x, hero.y));
    return true;
}

/// Goes round from what he holds to a bomb, to a rope, and back.
void cycle_item(Play& play, const Entity& hero) {
    const Portable* thing = held(play);
    if (thing != nullptr && thing->sprite == Sprite::BombArmed) return;
    if (holds(play, Kind::Bomb)) {
        ++play.run.bombs;
        destroy_held(play);
        if (!take_out_rope(play, hero)) take_out(play, play.player.favourite);
        return;
    }
    // quirk(rope-refund): even one that was caught as it unrolled.
    if (holds(play, Kind::ThrownRope)) {
        ++play.run.ropes;
        destroy_held(play);
        return take_out(play, play.player.favourite);
    }
    if (thing != nullptr) {
        if (thing->heavy || held_goods(play) != nullptr || (play.run.bombs <= 0 && play.run.ropes <= 0)) return;
        play.player.favourite = thing->kind;
        if (play.player.bow_drawn) fire_bow(play);
        destroy_held(play);
    }
    if (!take_out_bomb(play, hero)) take_out_rope(play, hero);
}

void use_bomb_key(Play& play, Entity& hero) {
    if (!play.player.bow_drawn) return lob_bomb(play, hero);
    // quirk(free-bomb-arrow): it takes a bomb in the bag, but uses none up.
    play.player.nocked = Nocked::BombArrow;
    hero.start_timer(player_timer::bomb_arrow_flash, 1);
}

void pick_up_item(Play& play, Item& item) {
    take_hold(play, item);
    play.player.favourite = item.kind;
    if (Bow* const bow = if_a<Bow>(item); bow != nullptr && std::exchange(bow->has_arrows, false)) play.run.arrows += 6;
    if (Idol* const idol = if_a<Idol>(item); idol != nullptr && idol->trapped && play.world.room != Room::LoadLevel)
        spring_idol_trap(play, *idol);
    else if (item.kind == Kind::Damsel && as<Damsel>(item).doing == Damsel::Leaving) lose_grip(play);
    else if (item.kind == Kind::Damsel)
        item.show(captive(play.world) == Character::Damsel ? Sprite::DamselHoldL : Sprite::DieLBounce);
    else if (item.cost == 0) acquire_held(play, item);
}

/// He takes the nearest, which need not be the one within reach.
void pick_up(Play& play, const Entity& hero) {
    const Box reach = area_between(hero.x - 8, hero.y, hero.x + 8, hero.y + 8);
    if (play.within(Kind::Item, reach) != nullptr) {
        Item& item = as<Item>(*play.nearest(Kind::Item, hero.x, hero.y));
        if (item.can_pick_up && !play.solid_at(item.x, item.y)) pick_up_item(play, item);
    } else if (play.within(Kind::Monster, reach) != nullptr) {
        Monster& monster = as<Monster>(*play.nearest(Kind::Monster, hero.x, hero.y));
        if (!monster.is_down() || !monster.can_pick_up) return;
        take_hold(play, monster);
        play.player.favourite = monster.kind;
    }
}

void use_empty_hands(Play& play, Entity& hero) {
    const Player& player = play.player;
    if (player.stance != Stance::Ducking && player.stance != Stance::Flipping && !player.swinging) {
        hero.image_speed = 0.6_r;
        if (play.world.character != Character::TunnelMan || player.on_ground()) start_swing(play, hero);
    } else if (player.intent.down) {
        pick_up(play, hero);
    }
}

void swing(Play& play, Entity& hero, Entity& blade) {
    const bool is_mattock = blade.kind == Kind::Mattock;
    if (play.player.swinging || (is_mattock && !play.player.on_ground())) return;
    hero.image_speed = is_mattock ? 0.2_r : 1;
    if (is_mattock) play.player.frames_to_jump = 20;
    blade.visible = false;
    start_swing(play, hero);
}

void use_weapon(Play& play, Entity& hero, Portable& weapon) {
    const Player& player = play.player;
    const bool crouched = is_crouched(play.world);
    if (player.intent.down && crouched) return set_down_weapon(play, hero, weapon);
    if (weapon.kind == Kind::Teleporter || weapon.kind == Kind::Bow) {
        if (player.intent.down) return;
        return weapon.kind == Kind::Bow ? draw_bow(play) : teleport(play, hero);
    }
    if (crouched) return;
    if (weapon.kind == Kind::Machete || weapon.kind == Kind::Mattock) return swing(play, hero, weapon);
    if (player.frames_to_fire != 0) return;
    if (weapon.kind == Kind::Sceptre) wave_sceptre(play, hero);
    else fire_gun(play, hero, weapon.kind);
}

void use_held(Play& play, Entity& hero, Portable& thing) {
    if (thing.sprite == Sprite::Bomb) light_fuse(as<Bomb>(thing));
    else if (thing.kind == Kind::ThrownRope) use_held_rope(play, hero, as<ThrownRope>(thing));
    else if (is_weapon(thing.kind)) use_weapon(play, hero, thing);
    else throw_held(play, hero);

    change_held(play, [&](Entity& kept) { kept.move_to(play.player.intent.down ? hero.x : kept.x, hero.y); });
    if (!play.player.grip) play.player.favourite = Kind::None;
}

}  // namespace

void forget_what_is_gone(Play& play) {
    // The original stops with an error here.
    if (held(play) == nullptr) lose_grip(play);
}

void reload(Player& player) {
    if (player.frames_to_fire > 0) --player.frames_to_fire;
}

void act(Play& play, Entity& hero) {
    const Player& player = play.player;
    if (player.helpless() || !player.in_control) return;
    const bool may_unpack = play.world.in_level() && !player.swinging;
    const auto asks_for = [&](Action key, int supply) {
        return may_unpack && play.run.life > 0 && play.pressed(key) && supply > 0;
    };

    if (may_unpack && player.intent.item_pressed) cycle_item(play, hero);
    else if (asks_for(Action::Rope, play.run.ropes)) use_rope_key(play, hero);
    else if (asks_for(Action::Bomb, play.run.bombs)) use_bomb_key(play, hero);
    else if (!player.intent.attack_pressed) return;
    else if (Portable* const thing = held(play)) use_held(play, hero, *thing);
    else use_empty_hands(play, hero);
}

}  // namespace whipcrack
