// What monsters have in common. A monster's position is its top left corner.
#pragma once

#include "game/behaviour.hpp"
#include "game/monsters/species.hpp"
#include "game/physics.hpp"

namespace whipcrack {

void create_monster(Play& play, Actor& monster);

/// The same for one that starts out sliding to the right.
inline void create_walker(Play& play, Actor& monster) {
    create_monster(play, monster);
    monster.facing = Facing::Right;
    monster.vx = 2.5_r;
}

/// Off the screen a monster stands still, though it is awake.
inline bool in_view(const Play& play, const Actor& monster) { return play.view.sees(monster, 20, 4); }

/// Being carried, water, fire, spikes and the altar. Says whether it was in view for that. Fliers do without it.
bool endure_world(Play& play, Actor& monster);

/// Moves, and gathers speed.
void fall(Play& play, Actor& monster);

inline bool crushed(Play& play, const Actor& monster) { return play.solid_at(monster.x + 8, monster.y + 8); }

void count_kill(Play& play, const Species& species);

inline void count_kill(Play& play, const Actor& monster) {
    if (monster.counts_as_kill) count_kill(play, species_of(monster));
}

/// For a small one that has run out of hit points. Its step goes on to the end, and may draw random numbers.
void die(Play& play, Actor& monster);

inline bool leaves_a_body(const Actor& monster) {
    const Build build = species_of(monster).build;
    return build == Build::Stunnable || build == Build::Keeper;
}

/// Traps and pottery knock these out.
inline bool is_sturdy(const Actor& monster) {
    return leaves_a_body(monster) || species_of(monster).build == Build::Leafy;
}

inline void stun_monster(Actor& monster) {
    monster.status = Status::Stunned;
    monster.counter = species_of(monster).frames_stunned;
}

/// Whether the floor goes on one step ahead.
inline bool floor_ahead(Play& play, const Actor& monster, Facing side) {
    return play.solid_at(monster.x + by_side(side, -1, 16), monster.y + 16);
}
inline bool wall_ahead(Play& play, const Actor& monster, Facing side) {
    return play.solid_at(monster.x + by_side(side, -1, 16), monster.y);
}

inline void rest(Play& play, Actor& monster, Status status = Status::Idle) {
    monster.status = status;
    monster.counter = play.random.roll(20, 50);
    monster.vx = 0;
}

/// Stops dead for a random number of frames.
inline void settle_for(Play& play, Actor& monster, Status status, int least, int most) {
    monster.status = status;
    monster.set_velocity(0, 0);
    monster.counter = play.random.roll(least, most);
}

inline Facing roll_facing(Play& play) { return play.random.roll(0, 1) == 0 ? Facing::Left : Facing::Right; }

inline void set_off(Play& play, Actor& monster) {
    monster.facing = roll_facing(play);
    monster.status = Status::Walking;
}

/// Counts a rest down, and sets off as it ends.
inline void finish_resting(Play& play, Actor& monster) {
    if (monster.counter > 0) --monster.counter;
    if (monster.counter == 0) set_off(play, monster);
}

/// Walks on at a pixel a frame, unless it is hemmed in on both sides, and now and then rests.
void pace_on(Play& play, Actor& monster);

/// Turns at a drop that is not behind a wall.
inline void shun_drop(Play& play, Actor& monster) {
    if (!wall_ahead(play, monster, monster.facing) && !floor_ahead(play, monster, monster.facing)) monster.turn_round();
}

/// Walks on at a pixel and a half, and rests at a drop.
inline void stroll(Play& play, Actor& monster) {
    monster.vx = 1.5_r * sign(monster.facing);
    if (!floor_ahead(play, monster, monster.facing)) rest(play, monster);
}

inline void rebound_from_walls(Play& play, Actor& monster) {
    if (wall_at(play, monster, Facing::Right)) monster.vx = -1;
    if (wall_at(play, monster, Facing::Left)) monster.vx = 1;
}

inline void climb_out_of_solids(Play& play, Actor& monster) {
    if (play.solid_covers(area_of_bounds(monster), monster)) monster.y -= 2;
}

inline void lose_speed(Actor& monster) {
    if (monster.vx > 0) monster.vx -= 0.1_r;
    if (monster.vx < 0) monster.vx += 0.1_r;
    if (abs(monster.vx) < 0.5_r) monster.vx = 0;
}

/// From the middle of a one-tile monster to the player.
inline Point offset_to_player(const Play& play, const Actor& monster) {
    return {play.hero().x - (monster.x + 8), play.hero().y - (monster.y + 8)};
}

}  // namespace whipcrack
