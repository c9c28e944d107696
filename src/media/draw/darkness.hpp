// What he can see of a dark level.
#pragma once

#include "game/world/world.hpp"
#include "media/draw/canvas.hpp"

namespace whipcrack {

/// In the room's pixels.
struct LitDisc {
    Real x;
    Real y;
    Real radius;
};
inline constexpr std::size_t most_lit_discs = 4096;
using LitDiscs = FixedVector<LitDisc, most_lit_discs>;

/// Whether the screen is black outside the lit discs.
inline bool shows_darkness(const World& world) {
    return world.level.dark && world.in_level() && world.player.present && !world.player.dead;
}

LitDiscs lit_discs(const World& world);

/// What the discs are multiplied by: blue when he is far from any light, and red near a red lamp.
Colour colour_of_light(const World& world);

}  // namespace whipcrack
