// The level's 4 by 4 sections: a path that wanders sideways and drops, and what is put beside it.
#include "game/levels/generator.hpp"

namespace whipcrack {
namespace {

constexpr int last_column = 3;
constexpr int last_row = 3;

bool is_inside(int column) { return column >= 0 && column <= last_column; }

/// -1 or 1 to go on sideways, 0 to drop.
int roll_direction(Play& play, int column) {
    if (column == 0) return play.random.roll(3, 5) < 5 ? 1 : 0;
    if (column == last_column) return play.random.roll(5, 7) > 5 ? -1 : 0;
    const int roll = play.random.roll(1, 5);
    return roll < 3 ? -1 : roll < 5 ? 1 : 0;
}

/// Says whether it must drop instead. Turned back at a wall, it stays where it is for a turn.
bool step_aside(const Plan& plan, Section& at, int direction) {
    for (const int column : {at.column + direction, at.column - direction}) {
        if (!is_inside(column)) return false;
        if (plan[{column, at.row}] != Role::Side) continue;
        at.column = column;
        return false;
    }
    return true;
}

void lay_path(Play& play, Plan& plan) {
    for (Section at = plan.start;;) {
        const int direction = roll_direction(play, at.column);
        if (direction != 0 && !step_aside(plan, at, direction)) {
            plan[at] = Role::Path;
        } else if (at.row < last_row) {
            plan[at] = Role::Drop;
            ++at.row;
            plan[at] = Role::Landing;
        } else {
            plan.end = at;
            return;
        }
    }
}

/// It takes three free sections, one above another, and a fourth if there is one.
bool dig_snake_pit(Play& play, Plan& plan) {
    for (int top = 0; top < 2; ++top) {
        for (int column = 0; column <= last_column; ++column) {
            int bottom = top - 1;
            while (bottom < last_row && plan[{column, bottom + 1}] == Role::Side) ++bottom;
            if (!play.random.one_in(8) || bottom < top + 2) continue;
            for (int row = top; row <= bottom; ++row)
                plan[{column, row}] = row == top ? Role::PitTop : row == bottom ? Role::PitBottom : Role::Pit;
            return true;
        }
    }
    return false;
}

/// A shop opens to the right, except in the last column.
void open_shop(Play& play, Plan& plan) {
    FixedVector<Section, 16> sites;
    for (int row = 0; row <= last_row; ++row) {
        for (int column = 0; column <= last_column; ++column) {
            const Role street = plan[{column < last_column ? column + 1 : column - 1, row}];
            if (plan[{column, row}] == Role::Side && (street == Role::Path || street == Role::Drop))
                sites.push_back({column, row});
        }
    }
    if (sites.empty()) return;
    const Section site = sites[static_cast<std::size_t>(play.random.roll(0, static_cast<int>(sites.size()) - 1))];
    plan[site] = site.column < last_column ? Role::Shop : Role::ShopMirrored;
}

}  // namespace

void plan_level(Play& play) {
    Level& level = play.level;
    Plan& plan = level.plan = {};
    plan.start = {play.random.roll(0, last_column), 0};
    plan[plan.start] = Role::Path;
    // The Temple's pit and, below, the Ice Caves' ship and lair are rolled for in every area.
    play.random.roll(0, last_column);
    play.random.one_in(8);
    lay_path(play, plan);
    level.snake_pit = dig_snake_pit(play, plan);
    play.random.one_in(10);
    play.random.one_in(6);
    if (play.random.roll(1, play.run.level) <= 2 && play.run.level > 1) open_shop(play, plan);
}

}  // namespace whipcrack
