// What the player holds.
//
// quirk(mitt-catches-every-rock): catching a rock with the Pitcher's Mitt takes hold of all rocks that are awake.
// The rules then read the first one and change them all, which is why changes go through `change_held`.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

Portable* thing_in_grip(Play& play);

/// Null if his hands are empty.
inline Portable* held(Play& play) { return play.player.grip ? thing_in_grip(play) : nullptr; }

inline bool holds(Play& play, Kind family) {
    const Portable* thing = held(play);
    return thing != nullptr && thing->is(family);
}

template <class Action>
void change_held(Play& play, Action action) {
    if (play.player.grip.every_rock)
        for (Portable& rock : play.each<Portable>(Kind::Rock)) action(rock);
    else if (Portable* const thing = held(play)) action(*thing);
}

void shift_held_x(Play& play, int by);
void shift_held_y(Play& play, int by);

void take_hold(Play& play, Portable& thing);

/// Tells the thing that it is free. His grip is another matter.
inline void release_held(Play& play) {
    change_held(play, [](Portable& thing) { thing.held = false; });
}

/// Empties his hands, but he remembers his favourite.
inline void lose_grip(Play& play) { play.player.grip = {}; }

inline void empty_hands(Play& play) {
    lose_grip(play);
    play.player.favourite = Kind::None;
}

/// For a thing that leaves his hands by its own doing.
inline void slip_from_hands(Play& play, Portable& thing) {
    if (!thing.held) return;
    thing.held = false;
    empty_hands(play);
}

}  // namespace whipcrack
