// Making the small things that fly about. Most of them draw random numbers, so none is only decoration.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// As many of the drops as there is room for among the debris.
void spill_blood(Play& play, Real x, Real y, int drops);

/// The same, unless the creature has no blood.
inline void bleed(Play& play, const Actor& creature, Real x, Real y, int drops) {
    if (!creature.bloodless) spill_blood(play, x, y, drops);
}

inline void bleed_from_middle(Play& play, const Actor& creature, int drops) {
    bleed(play, creature, creature.x + (Real(creature.width()) / 2), creature.y + (Real(creature.height()) / 2), drops);
}

/// One drop from a wound. A corpse has only a few.
void bleed_from_cut(Play& play, Actor& creature);

/// An explosion, with flames at high detail.
void explode(Play& play, Real x, Real y);

void splash(Play& play, Real x, Real y);

/// Two puffs that drift apart from a thing's feet.
void kick_up_dust(Play& play, Real x, Real y);

/// Three bones and a skull.
void scatter_skeleton(Play& play, Point bones, Point skull);

/// Sends a thing out of a container with a small hop.
inline void pop_out(Play& play, Actor& thing) { thing.set_velocity(play.random.difference(0, 3), -2); }

}  // namespace whipcrack
