// Resting and walking, for monsters that have the statuses `Idle` and `Walking`.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

template <class Walker>
void rest(Play& play, Walker& monster, typename Walker::Doing doing = Walker::Idle) {
    switch_to(monster, doing);
    monster.frames_to_go = play.random.roll(20, 50);
    monster.vx = 0;
}

/// Stops dead for a random number of frames.
template <class Own>
void settle_for(Play& play, Own& monster, typename Own::Doing doing, int least, int most) {
    switch_to(monster, doing);
    monster.set_velocity(0, 0);
    monster.frames_to_go = play.random.roll(least, most);
}

template <class Walker>
void set_off(Play& play, Walker& monster) {
    monster.facing = roll_facing(play);
    switch_to(monster, Walker::Walking);
}

/// Counts a rest down, and sets off as it ends.
void finish_resting(Play& play, std::derived_from<Monster> auto& monster) {
    if (monster.frames_to_go > 0) --monster.frames_to_go;
    if (monster.frames_to_go == 0) set_off(play, monster);
}

/// Walks on at a pixel a frame, unless it is hemmed in on both sides, and now and then rests.
void pace_on(Play& play, std::derived_from<Monster> auto& monster) {
    const auto is_barred = [&](Facing side) {
        return !floor_ahead(play, monster, side) || wall_ahead(play, monster, side);
    };
    monster.vx = sign(monster.facing);
    if (is_barred(Facing::Left) && is_barred(Facing::Right)) {
        monster.facing = wall_ahead(play, monster, Facing::Left) ? Facing::Right : Facing::Left;
        monster.vx = 0;
    }
    if (play.random.one_in(100)) rest(play, monster);
}

/// Turns at a drop that is not behind a wall.
inline void shun_drop(Play& play, Monster& monster) {
    if (!wall_ahead(play, monster, monster.facing) && !floor_ahead(play, monster, monster.facing)) monster.turn_round();
}

/// Walks on at a pixel and a half, and rests at a drop.
void stroll(Play& play, std::derived_from<Monster> auto& monster) {
    monster.vx = 1.5_r * sign(monster.facing);
    if (!floor_ahead(play, monster, monster.facing)) rest(play, monster);
}

}  // namespace whipcrack
