// What monsters have in common. A monster's position is its top left corner.
#pragma once

#include "game/behaviour.hpp"
#include "game/monsters/species.hpp"
#include "game/physics.hpp"

namespace whipcrack {

void create_monster(Play& play, Actor& monster);

/// Off the screen a monster stands still, though it is awake.
inline bool in_view(const Play& play, const Actor& monster) { return play.view.sees(monster, 20, 4); }

/// Being carried, water, fire, spikes and the altar. Says whether it was in view for that. Fliers do without it.
bool endure_world(Play& play, Actor& monster);

/// Moves, and gathers speed.
void fall(Play& play, Actor& monster);

inline bool crushed(Play& play, const Actor& monster) { return play.solid_at(monster.x + 8, monster.y + 8); }

void count_kill(Play& play, const Actor& monster);

/// For a small one that has run out of hit points. Its step goes on to the end, and may draw random numbers.
void die(Play& play, Actor& monster);

inline bool leaves_a_body(const Actor& monster) {
    const Build build = species_of(monster).build;
    return build == Build::Stunnable || build == Build::Keeper;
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

inline void set_off(Play& play, Actor& monster) {
    monster.facing = play.random.roll(0, 1) == 0 ? Facing::Left : Facing::Right;
    monster.status = Status::Walking;
}

/// From the middle of a one-tile monster to the player.
inline Point offset_to_player(const Play& play, const Actor& monster) {
    return {play.hero().x - (monster.x + 8), play.hero().y - (monster.y + 8)};
}

}  // namespace whipcrack
