#pragma once

#include "game/play.hpp"

namespace whipcrack {

inline void knock_out_damsel(Actor& damsel) {
    damsel.status = Status::Thrown;
    damsel.counter = 120;
}

/// Sends her through the exit that `at_door` touches. Only Sprite::DamselExit2 ends with her gone.
void rescue_damsel(Play& play, Actor& damsel, Actor& at_door, Sprite leaving);

void start_kiss(const World& world, Actor& damsel);

/// Whether her animation has reached the kiss itself.
bool lips_meet(const Actor& damsel);

}  // namespace whipcrack
