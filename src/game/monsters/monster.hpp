// What monsters have in common. A monster's position is its top left corner.
#pragma once

#include "game/core/behaviour.hpp"
#include "game/core/flesh.hpp"
#include "game/core/physics.hpp"

namespace whipcrack {

enum class Condition : std::uint8_t { Well, Stunned, Dead };

/// A kind with statuses of its own gives them as `enum class Doing` and a member `doing`. That counts only while it is
/// well.
struct Monster : Portable, Flesh {
    static constexpr auto families = std::to_array({Kind::Monster});

    Condition condition = Condition::Well;
    bool counts_as_kill = true;
    bool is_slain_by_player = false;  ///< Its death may be counted long after the blow. No rule reads it.

    [[nodiscard]] bool is_down() const { return condition != Condition::Well; }
    [[nodiscard]] bool is_stunned() const { return condition == Condition::Stunned; }
    [[nodiscard]] bool is_dead() const { return condition == Condition::Dead; }

    /// For all harm that can be the player's doing.
    void wound(int damage, bool by_player) {
        if (hit_points > 0) is_slain_by_player = by_player && damage >= hit_points;
        is_players = by_player;
        hit_points -= damage;
    }

    void stun_for(int frames) {
        condition = Condition::Stunned;
        frames_to_go = frames;
    }

    void list(Fields& fields) const {
        Portable::list(fields);
        Flesh::list(fields);
        if (is_down()) fields.add("status", condition);
    }
};

template <std::derived_from<Monster> Own>
bool is_doing(const Own& monster, typename Own::Doing doing) {
    return !monster.is_down() && monster.doing == doing;
}

/// It gets up for that, even from the dead.
template <std::derived_from<Monster> Own>
void switch_to(Own& monster, typename Own::Doing doing) {
    monster.condition = Condition::Well;
    monster.doing = doing;
}

/// It attacks, if its kind has a status of that name.
void enrage(Monster& monster);

inline const Species& species_of(const Monster& monster) { return species_of(monster.kind); }

void create_monster(Play& play, Monster& monster);

/// The same for one that starts out sliding to the right.
inline void create_walker(Play& play, Monster& monster) {
    create_monster(play, monster);
    monster.facing = Facing::Right;
    monster.vx = 2.5_r;
}

/// Off the screen a monster stands still, though it is awake.
inline bool in_view(const Play& play, const Monster& monster) { return play.view.sees(monster, 20, 4); }

/// Being carried, water, fire, spikes and the altar. Says whether it was in view for that. Fliers do without it.
bool endure_world(Play& play, Monster& monster);

/// Moves, and gathers speed.
void fall(Play& play, Monster& monster);

inline bool crushed(Play& play, const Monster& monster) { return play.solid_at(monster.x + 8, monster.y + 8); }

void count_kill(Play& play, Kind monster, bool by_player);

inline void count_kill(Play& play, const Monster& monster) {
    if (monster.counts_as_kill) count_kill(play, monster.kind, monster.is_slain_by_player);
}

/// For a small one that has run out of hit points. Its step goes on to the end, and may draw random numbers.
void die(Play& play, Monster& monster);

inline bool leaves_a_body(const Monster& monster) {
    const Build build = species_of(monster).build;
    return build == Build::Stunnable || build == Build::Keeper;
}

/// Traps and pottery knock these out.
inline bool is_sturdy(const Monster& monster) {
    return leaves_a_body(monster) || species_of(monster).build == Build::Leafy;
}

inline void stun_monster(Monster& monster) { monster.stun_for(species_of(monster).frames_stunned); }

/// Whether the floor goes on one step ahead.
inline bool floor_ahead(Play& play, const Monster& monster, Facing side) {
    return play.solid_at(monster.x + by_side(side, -1, 16), monster.y + 16);
}
inline bool wall_ahead(Play& play, const Monster& monster, Facing side) {
    return play.solid_at(monster.x + by_side(side, -1, 16), monster.y);
}

inline Facing roll_facing(Play& play) { return play.random.roll(0, 1) == 0 ? Facing::Left : Facing::Right; }

inline void rebound_from_walls(Play& play, Monster& monster) {
    if (wall_at(play, monster, Facing::Right)) monster.vx = -1;
    if (wall_at(play, monster, Facing::Left)) monster.vx = 1;
}

inline void climb_out_of_solids(Play& play, Entity& monster) {
    if (play.solid_covers(area_of_bounds(monster), monster)) monster.y -= 2;
}

inline void lose_speed(Monster& monster) {
    if (monster.vx > 0) monster.vx -= 0.1_r;
    if (monster.vx < 0) monster.vx += 0.1_r;
    if (abs(monster.vx) < 0.5_r) monster.vx = 0;
}

/// From the middle of a one-tile monster to the player.
inline Point offset_to_player(const Play& play, const Entity& monster) {
    return {play.hero().x - (monster.x + 8), play.hero().y - (monster.y + 8)};
}

}  // namespace whipcrack
