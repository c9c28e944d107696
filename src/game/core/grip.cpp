#include "game/core/grip.hpp"

namespace whipcrack {

Portable* thing_in_grip(Play& play) {
    return as<Portable>(play.player.grip.every_rock ? play.first(Kind::Rock) : play.find(play.player.grip.thing));
}

void shift_held_x(Play& play, int by) {
    if (const Entity* first = held(play)) change_held(play, [x = first->x + by](Entity& thing) { thing.x = x; });
}

void shift_held_y(Play& play, int by) {
    if (const Entity* first = held(play)) change_held(play, [y = first->y + by](Entity& thing) { thing.y = y; });
}

void take_hold(Play& play, Portable& thing) {
    thing.held = thing.is_players = true;
    play.player.grip = {thing.ref()};
    play.player.frames_to_fumble = Player::teeter_frames;
}

}  // namespace whipcrack
