// What the player holds.
//
// quirk(mitt-catches-every-rock): catching a rock with the Pitcher's Mitt takes hold of all rocks that are awake.
// The rules then read the first one and change them all, which is why changes go through `change_held`.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Null if his hands are empty.
Actor* held(Play& play);

inline bool holds(Play& play, Kind family) {
    const Actor* thing = held(play);
    return thing != nullptr && thing->is(family);
}

template <class Action>
void change_held(Play& play, Action action) {
    if (play.player.grip.every_rock)
        for (Actor& rock : play.each(Kind::Rock)) action(rock);
    else if (Actor* const thing = held(play)) action(*thing);
}

void shift_held_x(Play& play, int by);
void shift_held_y(Play& play, int by);
void destroy_held(Play& play);

void take_hold(Play& play, Actor& thing);

/// Tells the thing that it is free. His grip is another matter.
inline void release_held(Play& play) {
    change_held(play, [](Actor& thing) { thing.held = false; });
}

/// Empties his hands, but he remembers his favourite.
inline void lose_grip(Play& play) { play.player.grip = {}; }

inline void empty_hands(Play& play) {
    lose_grip(play);
    play.player.favourite = Kind::None;
}

/// For a thing that leaves his hands by its own doing.
inline void slip_from_hands(Play& play, Actor& thing) {
    if (!thing.held) return;
    thing.held = false;
    empty_hands(play);
}

/// Puts a new one of a stowable kind in his hands. Any other kind empties them.
void take_out(Play& play, Kind kind);

/// Once he has let go of a bomb or rope, he takes out what he stowed for it.
void take_out_next(Play& play);

/// An idol is lifted clear of the floor first.
void drop_held(Play& play, Real vx, Real vy);

/// The same for hands that are not empty, with no lift.
void let_fall(Play& play, Real vx, Real vy);

}  // namespace whipcrack
