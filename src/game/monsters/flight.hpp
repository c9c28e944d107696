// How the Bat and the Vampire fly.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

inline constexpr int straight_up = 90;
inline constexpr int straight_down = 270;

inline bool has_perch(Play& play, const Entity& flier) { return play.solid_at(flier.x + 8, flier.y - 1); }

/// Whether he is worth flying at.
inline bool is_prey(const Player& player) { return !player.swimming && !player.dead; }

void fly_about(Entity& flier, Real direction, int speed);

/// Flies straight at the player, sliding along whatever is in the way.
void swoop(Play& play, Entity& flier, int speed);

// These are for a monster that has the statuses `Hanging` and `Flying`.

/// Wakes one that hangs, if the player passes below or its perch is gone.
template <class Flier>
void watch_from_perch(Play& play, Flier& flier, Real distance) {
    constexpr int waking_distance = 90;
    const bool disturbed = (distance < waking_distance && play.hero().y > flier.y + 16) || !has_perch(play, flier);
    if (!is_prey(play.player) || !disturbed) return;
    switch_to(flier, Flier::Flying);
    play.sound(Sound::Bat);
}

template <class Flier>
void seek_perch(Play& play, Flier& flier, int speed) {
    if (has_perch(play, flier)) switch_to(flier, Flier::Hanging);
    else fly_about(flier, straight_up, speed);
}

template <class Flier>
void hunt_by_air(Play& play, Flier& flier, Real distance, int speed) {
    constexpr int chasing_distance = 160;
    if (distance < chasing_distance) swoop(play, flier, speed);
    else seek_perch(play, flier, speed);
}

}  // namespace whipcrack
