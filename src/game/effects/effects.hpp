// Making the small things that fly about. Most of them draw random numbers, so none is only decoration.
#pragma once

#include "game/core/flesh.hpp"
#include "game/core/play.hpp"

namespace whipcrack {

/// As many of the drops as there is room for among the debris.
void spill_blood(Play& play, Real x, Real y, int drops);

/// The same, unless the creature has no blood.
inline void bleed(Play& play, const Flesh& creature, Real x, Real y, int drops) {
    if (!creature.bloodless) spill_blood(play, x, y, drops);
}

void bleed_from_middle(Play& play, const Creature auto& creature, int drops) {
    // A mirrored Damsel's width counts as negative.
    bleed(play, creature, creature.x + (Real(creature.width() * creature.scale_x) / 2),
          creature.y + (Real(creature.height()) / 2), drops);
}

/// One drop from a wound. A corpse has only a few.
void bleed_from_cut(Play& play, Creature auto& creature) {
    if (creature.blood_left <= 0) return;
    bleed_from_middle(play, creature, 1);
    if (creature.hit_points < 0) --creature.blood_left;
}

/// An explosion with no flames. Whose it is matters only to an agent's rewards.
void set_off_blast(Play& play, Real x, Real y, bool is_players);
/// The same, with flames at high detail.
void explode(Play& play, Real x, Real y, bool is_players);

void throw_flames(Play& play, Real x, Real y);

void splash(Play& play, Real x, Real y);

/// Keeps `swimming` true to where an item is, with a splash as it goes in.
void notice_water(Play& play, const Entity& item, bool& swimming);

/// Two puffs that drift apart from a thing's feet.
void kick_up_dust(Play& play, Real x, Real y);

inline void shed_leaf(Play& play, const Entity& plant) {
    play.spawn(Kind::Leaf, play.random.beyond(plant.x, plant.y - 8, 0, 16));
}

/// Sparks that fall from somewhere in a thing's tile.
inline void shower_sparks(Play& play, const Entity& it, int count) {
    for (; count > 0; --count) {
        Entity& spark = play.spawn(Kind::FlareSpark, play.random.beyond(it.x + 2, it.y + 2, 0, 14));
        spark.vy = play.random.roll(1, 3);
    }
}

/// Four bones from the middle of a giant, given the least corner.
inline void scatter_big_bones(Play& play, Real x, Real y) {
    for (int bone = 0; bone < 4; ++bone) {
        const int across = play.random.roll(0, 4);
        play.spawn(Kind::Bone, x + across, y + play.random.roll(0, 6));
    }
}

/// Gives a drop or flame a random speed and weight.
inline void scatter_upwards(Play& play, Mover& piece) {
    piece.vx = play.random.wobble(4);
    piece.vy = -1 - play.random.below(2);
    piece.gravity = play.random.roll(1, 6) * 0.1_r;
}

/// Sends a thing that a giant leaves sideways and a little up.
inline void toss_out(Play& play, Entity& thing) {
    thing.vx = play.random.difference(0, 3);
    thing.vy = -play.random.roll(1, 2);
}

/// Counts a burn down, with now and then a wisp from the tile at the creature's position.
void smoulder(Play& play, Creature auto& creature) {
    if (creature.frames_burning <= 0) return;
    if (play.random.one_in(5)) play.spawn(Kind::Burn, play.random.beyond(creature.x, creature.y, 4, 12));
    --creature.frames_burning;
}

/// Three bones and a skull.
void scatter_skeleton(Play& play, Point bones, Point skull);

/// Sends a thing out of a container with a small hop.
inline void pop_out(Play& play, Entity& thing) { thing.set_velocity(play.random.difference(0, 3), -2); }

}  // namespace whipcrack
