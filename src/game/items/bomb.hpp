#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Takes one from the bag, unlit.
Actor& unpack_bomb(Play& play, const Actor& hero);

/// Unpacks, lights and throws in one go.
void lob_bomb(Play& play, const Actor& hero);

void light_fuse(Actor& bomb);

/// Makes it flash fast and go off after so many frames.
void shorten_fuse(Actor& bomb, int frames);

/// For an armed charge in a shop.
void alarm_shopkeepers(Play& play, const Actor& charge);

void stick_to_creature(Play& play, Actor& bomb);

/// Bombs and bomb arrows go off when this runs out.
inline constexpr Timer detonation{1};
void detonate(Play& play, Actor& charge);

}  // namespace whipcrack
