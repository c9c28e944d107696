#pragma once

#include "game/play.hpp"

namespace whipcrack {

inline void knock_out_damsel(Actor& damsel) {
    damsel.status = Status::Thrown;
    damsel.counter = 120;
}

/// Sends her through the exit that `at_door` touches. Only Sprite::DamselExit2 ends with her gone.
void rescue_damsel(Play& play, Actor& damsel, Actor& at_door, Sprite leaving);

/// For any item: whether it is a Damsel who has been rescued.
inline bool has_left_the_level(const Actor& item) {
    return item.kind == Kind::Damsel && item.as<own::Damsel>().rescued;
}

void start_kiss(const World& world, Actor& damsel);

/// Whether her animation has reached the kiss itself.
bool lips_meet(const Actor& damsel);

}  // namespace whipcrack
