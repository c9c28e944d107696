#include "game/player/hands.hpp"

#include "game/items/catalogue.hpp"
#include "game/items/weapons.hpp"

namespace whipcrack {

Actor* held(Play& play) {
    return play.player.grip.every_rock ? play.first(Kind::Rock) : play.find(play.player.grip.thing);
}

void shift_held_x(Play& play, int by) {
    if (const Actor* first = held(play)) change_held(play, [x = first->x + by](Actor& thing) { thing.x = x; });
}

void shift_held_y(Play& play, int by) {
    if (const Actor* first = held(play)) change_held(play, [y = first->y + by](Actor& thing) { thing.y = y; });
}

void destroy_held(Play& play) {
    change_held(play, [&](Actor& thing) {
        thing.shatters = false;
        play.destroy(thing);
    });
}

void take_hold(Play& play, Actor& thing) {
    thing.held = true;
    play.player.grip = {thing.ref()};
    play.player.frames_to_fumble = Player::teeter_frames;
}

void take_out(Play& play, Kind kind) {
    if (find_stowable(kind) == nullptr) return empty_hands(play);
    Actor& thing = play.spawn(kind, play.hero().x, play.hero().y);
    thing.cost = 0;
    thing.unused = false;
    take_hold(play, thing);
    play.player.favourite = kind;
}

void take_out_next(Play& play) {
    const Actor* thing = held(play);
    if (thing != nullptr && thing->kind == play.player.favourite) empty_hands(play);
    else take_out(play, play.player.favourite);
}

void drop_held(Play& play, Real vx, Real vy) {
    if (held(play) == nullptr) return;
    if (holds(play, Kind::GoldIdol)) shift_held_y(play, -8);
    let_fall(play, vx, vy);
}

void let_fall(Play& play, Real vx, Real vy) {
    change_held(play, [&](Actor& thing) {
        thing.held = false;
        thing.set_velocity(vx, vy);
    });
    if (play.player.bow_drawn) fire_bow(play);
    take_out_next(play);
}

}  // namespace whipcrack
