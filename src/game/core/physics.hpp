// Moving among solids, a whole pixel at a time.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// The line of pixels that lies `gap` outside each edge of an entity's bounds.
inline Box line_beside(const Entity& it, Facing side, int gap = 1) {
    const int x = rounded(side == Facing::Left ? it.x + it.bounds.left - gap : it.x + it.bounds.right + gap - 1);
    return {x, rounded(it.y + it.bounds.top), x, rounded(it.y + it.bounds.bottom - 1)};
}
inline Box line_above(const Entity& it, int gap = 1) {
    const int y = rounded(it.y + it.bounds.top - gap);
    return {rounded(it.x + it.bounds.left), y, rounded(it.x + it.bounds.right - 1), y};
}
inline Box line_below(const Entity& it, int gap = 1) {
    const int y = rounded(it.y + it.bounds.bottom + gap - 1);
    return {rounded(it.x + it.bounds.left), y, rounded(it.x + it.bounds.right - 1), y};
}
inline FineArea area_of_bounds(const Entity& it) {
    return fine_area_between(it.x + it.bounds.left, it.y + it.bounds.top, it.x + it.bounds.right - 1,
                             it.y + it.bounds.bottom - 1);
}

bool wall_at(Play& play, const Entity& it, Facing side, int gap = 1);
bool under_ceiling(Play& play, const Entity& it, int gap = 1);
bool on_floor(Play& play, const Entity& it, int gap = 1);
bool against_a_wall(Play& play, const Entity& it);

/// Most things lie still for good, and their rules of motion would change nothing. It is `Other` for one that moves or
/// has lava near.
Bed resting_bed(Play& play, const Entity& it);

/// Where the cells do not settle it, only trying shows that a rule of motion would change nothing. That rule must touch
/// nothing else, given that no lava is near.
template <class State, class Motion>
bool stays_put(Play& play, const State& it, Motion motion) {
    if (!it.is_still() || play.near(Kind::Lava, it, cell_size / 2) != nullptr) return false;
    State trial = it;
    motion(play, trial);
    if constexpr (std::derived_from<State, Portable>)
        if (trial.contacts != it.contacts) return false;
    return trial.is_still() && trial.x.raw() == it.x.raw() && trial.y.raw() == it.y.raw() &&
           trial.gravity.raw() == it.gravity.raw();
}

/// Whether its middle is on anything that can be climbed.
bool at_ladder(Play& play, const Entity& it);

/// Speeds below a tenth of a pixel count as none.
constexpr bool negligible(Real speed) { return speed > -0.1_r && speed < 0.1_r; }

struct Pixels {
    int x = 0;
    int y = 0;
};

/// Positions keep no fractions of a speed: a third of a pixel is one pixel on every third frame of the level.
int pixels_this_frame(const Play& play, Real speed);

/// Moves across and then down, as far as solids allow. Gives how far it meant to go.
Pixels move_by(Play& play, Entity& it, Real across, Real down);
inline void move(Play& play, Entity& it) {
    if (!it.is_still()) move_by(play, it, it.vx, it.vy);
}

/// A landing bounces back at half its speed, unless it was slow.
inline void bounce_off_floor(Entity& it) { it.vy = it.vy > 1 ? -it.vy * 0.5_r : 0; }
inline void bounce_off_wall(Entity& it) { it.vx = -it.vx * 0.5_r; }
inline void bounce_off_ceiling(Entity& it) { it.vy = -it.vy * 0.8_r; }
inline void scrape_along_floor(Entity& it) { it.vx = abs(it.vx) < 0.1_r ? 0 : it.vx * 0.3_r; }

/// Steps one pixel away from a wall. Between two, it stays.
inline void ease_off_wall(Entity& it, const Contacts& contacts) {
    if (contacts.left && !contacts.right) it.x += 1;
    else if (contacts.right && !contacts.left) it.x -= 1;
}

/// Rises a pixel if it would still be on the floor there.
void ease_out_of_floor(Play& play, Entity& it);

/// Slows to a sink on touching lava. Says whether it is touching.
bool sink_in_lava(Play& play, Mover& it);
bool under_lava(Play& play, const Entity& it);

}  // namespace whipcrack
