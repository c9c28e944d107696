#include "game/player/throwing.hpp"

#include "game/core/costume.hpp"
#include "game/items/handling.hpp"
#include "game/monsters/damsel.hpp"

namespace whipcrack {
namespace {

void launch(Play& play, const Entity& hero, Portable& thing) {
    thing.held = false;
    thing.vx = ((thing.heavy ? 4 : 8) * sign(play.player.facing)) + hero.vx;
    if (Item* const item = if_a<Item>(thing)) make_briefly_safe(*item);
}

void aim(Play& play, const Entity& hero, Portable& thing) {
    const Player& player = play.player;
    const int ahead = sign(player.facing);
    if (player.intent.up) thing.vy = thing.heavy ? -4 : -9;
    else thing.vy = thing.heavy ? -2 : -3;

    if (player.intent.down) {
        thing.vy = player.on_ground() ? 0.5_r : 3;
        if (player.on_ground()) thing.vx *= 0.6_r;
    } else if (!play.run.has(Gear::Mitt) && play.solid_at(hero.x + (8 * ahead), hero.y - 10)) {
        // Under a low roof he throws flat.
        thing.set_velocity(thing.vx + ahead, 0);
    }
}

void pitch(const Intent& intent, Portable& thing) {
    thing.vx += thing.vx < 0 ? -6 : 6;
    if (intent.down) thing.vy = 6;
    else if (!intent.up) thing.vy = -0.4_r;
    thing.gravity = 0.1_r;
}

}  // namespace

void throw_held(Play& play, const Entity& hero) {
    const Player& player = play.player;
    const int ahead = sign(player.facing);
    if (holds(play, Kind::Damsel)) {
        knock_out_damsel(as<Damsel>(*held(play)));
        shift_held_y(play, -4);
        play.sound(Sound::Damsel);
    }
    if (play.solid_at(hero.x + (8 * ahead), hero.y)) shift_held_x(play, -8 * ahead);
    if (player.intent.down && player.on_ground()) shift_held_y(play, -2);
    change_held(play, [&](Portable& thing) {
        launch(play, hero, thing);
        aim(play, hero, thing);
        if (play.run.has(Gear::Mitt) && !is_crouched(play.world)) pitch(player.intent, thing);
    });
    if (held(play)->sprite == Sprite::BombArmed) take_out(play, player.favourite);
    else lose_grip(play);
    play.sound(Sound::Throw);
}

void set_down_weapon(Play& play, const Entity& hero, Portable& weapon) {
    launch(play, hero, weapon);
    weapon.set_velocity(weapon.vx * 0.4_r, 0.5_r);
    lose_grip(play);
}

}  // namespace whipcrack
