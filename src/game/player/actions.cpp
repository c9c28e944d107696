// The item, rope, bomb and attack keys.
#include "game/items/bomb.hpp"
#include "game/items/pickups.hpp"
#include "game/items/rope.hpp"
#include "game/items/weapons.hpp"
#include "game/player/costume.hpp"
#include "game/player/hands.hpp"
#include "game/player/steps.hpp"
#include "game/player/swing.hpp"
#include "game/player/throwing.hpp"
#include "game/traps/idol_trap.hpp"

namespace whipcrack {
namespace {

/// Says whether he had one.
bool take_out_bomb(Play& play, const Actor& hero) {
    if (play.run.bombs <= 0) return false;
    take_hold(play, unpack_bomb(play, hero));
    return true;
}

bool take_out_rope(Play& play, const Actor& hero) {
    if (play.run.ropes <= 0) return false;
    --play.run.ropes;
    take_hold(play, play.spawn(Kind::RopeThrow, hero.x, hero.y));
    return true;
}

/// Goes round from what he holds to a bomb, to a rope, and back.
void cycle_item(Play& play, const Actor& hero) {
    const Actor* thing = held(play);
    if (thing != nullptr && thing->sprite == Sprite::BombArmed) return;
    if (holds(play, Kind::Bomb)) {
        ++play.run.bombs;
        destroy_held(play);
        if (!take_out_rope(play, hero)) take_out(play, play.player.favourite);
        return;
    }
    if (holds(play, Kind::RopeThrow)) {
        ++play.run.ropes;
        destroy_held(play);
        return take_out(play, play.player.favourite);
    }
    if (thing != nullptr) {
        if (thing->heavy || thing->cost != 0 || (play.run.bombs <= 0 && play.run.ropes <= 0)) return;
        play.player.favourite = thing->kind;
        if (play.player.bow_drawn) fire_bow(play);
        destroy_held(play);
    }
    if (!take_out_bomb(play, hero)) take_out_rope(play, hero);
}

void use_bomb_key(Play& play, Actor& hero) {
    if (!play.player.bow_drawn) return lob_bomb(play, hero);
    // quirk(free-bomb-arrow): it takes a bomb in the bag, but uses none up.
    play.player.nocked = Nocked::BombArrow;
    hero.start_timer(player_timer::bomb_arrow_flash, 1);
}

void pick_up_item(Play& play, Actor& item) {
    take_hold(play, item);
    play.player.favourite = item.kind;
    if (item.kind == Kind::Bow && item.unused) {
        item.unused = false;
        play.run.arrows += 6;
    }
    if (item.is(Kind::GoldIdol) && item.trapped && play.world.room != Room::LoadLevel) spring_idol_trap(play, item);
    else if (item.kind == Kind::Damsel && item.status == Status::Leaving) lose_grip(play);
    else if (item.kind == Kind::Damsel)
        item.show(captive(play.world) == Character::Damsel ? Sprite::DamselHoldL : Sprite::DieLBounce);
    else if (item.cost == 0) acquire_held(play);
}

/// He takes the nearest, which need not be the one within reach.
void pick_up(Play& play, const Actor& hero) {
    const Box reach = area_between(hero.x - 8, hero.y, hero.x + 8, hero.y + 8);
    if (play.within(Kind::Item, reach) != nullptr) {
        Actor& item = *play.nearest(Kind::Item, hero.x, hero.y);
        if (item.can_pick_up && !play.solid_at(item.x, item.y)) pick_up_item(play, item);
    } else if (play.within(Kind::Enemy, reach) != nullptr) {
        Actor& monster = *play.nearest(Kind::Enemy, hero.x, hero.y);
        if (!monster.is_down() || !monster.can_pick_up) return;
        take_hold(play, monster);
        play.player.favourite = monster.kind;
    }
}

void use_empty_hands(Play& play, Actor& hero) {
    const Player& player = play.player;
    if (player.stance != Stance::Ducking && player.stance != Stance::Flipping && !player.swinging) {
        hero.image_speed = 0.6_r;
        if (play.world.character != Character::TunnelMan || player.on_ground()) start_swing(play, hero);
    } else if (player.intent.down) {
        pick_up(play, hero);
    }
}

void use_held(Play& play, Actor& hero, Actor& thing) {
    if (thing.sprite == Sprite::Bomb) light_fuse(thing);
    else if (thing.kind == Kind::RopeThrow) use_held_rope(play, hero, thing);
    else if (is_weapon(thing.kind)) use_weapon(play, hero, thing);
    else throw_held(play, hero);

    change_held(play, [&](Actor& kept) { kept.move_to(play.player.intent.down ? hero.x : kept.x, hero.y); });
    if (!play.player.grip) play.player.favourite = Kind::None;
}

}  // namespace

void act(Play& play, Actor& hero) {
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
    else if (Actor* const thing = held(play)) use_held(play, hero, *thing);
    else use_empty_hands(play, hero);
}

}  // namespace whipcrack
