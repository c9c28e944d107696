// What all items do: be carried, fly, bounce, and hit things.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

void create_item(Play& play, Actor& item);
void destroy_item(Play& play, Actor& item);
void step_item(Play& play, Actor& item);

/// Beside him, `standing` pixels below his middle, or `crouching` while he keeps low.
void follow_hands(Play& play, Actor& item, int standing, int crouching);

/// Bounces, scrapes and comes to rest.
void land(Play& play, Actor& item);

void rebound_from_ceiling(Actor& item);

/// Items are made with their shop price.
inline Actor& spawn_free(Play& play, Kind kind, Real x, Real y) {
    Actor& item = play.spawn(kind, x, y);
    item.cost = 0;
    return item;
}

/// A list of chances, tried in turn until one comes up.
struct Chance {
    int one_in;
    Kind kind;
};

/// Kind::None if no chance comes up.
inline Kind draw_lot(Play& play, std::span<const Chance> chances) {
    for (const Chance& chance : chances)
        if (play.random.one_in(chance.one_in)) return chance.kind;
    return Kind::None;
}

}  // namespace whipcrack
