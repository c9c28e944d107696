// The level's 4 by 4 sections: a path that wanders sideways and drops, and what is put beside it.
#include "game/levels/generator.hpp"

namespace whipcrack {
namespace {

constexpr int last_column = 3;
constexpr int last_row = 3;

bool is_on_plan(int column) { return column >= 0 && column <= last_column; }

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
        if (!is_on_plan(column)) return false;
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

void lay_out_market(Play& play, Plan& plan) {
    using enum Role;
    plan.rows = {{{Drop, Shop, Shop, Drop},
                  {Drop, Shop, Shop, Drop},
                  {Drop, Shop, ShopMirrored, Shop},
                  {Landing, Path, Path, Landing}}};
    plan.start = {0, 0};
    plan.end = {last_column, last_row};
    play.level.black_market = play.run.made_black_market = true;
}

/// Rolls anew for as long as `column` is the one to avoid.
int column_other_than(Play& play, int column, int avoided) {
    while (column == avoided) column = play.random.roll(0, last_column);
    return column;
}

void dig_sacrificial_pit(Level& level, int column) {
    for (int row = 0; row <= last_row; ++row)
        level.plan[{column, row}] = row == 0 ? Role::PitTop : row == last_row ? Role::PitBottom : Role::Pit;
    level.sacrificial_pit = level.has_idol = level.has_damsel = true;
}

/// The bottom row becomes its surface, and the row under the level its depths, one of them the Megamouth's.
void flood_lake(Play& play, Plan& plan) {
    plan.rows[last_row].fill(Role::Pit);
    plan.rows[last_row + 1].fill(Role::PitTop);
    plan[{column_other_than(play, plan.end.column, plan.end.column), last_row + 1}] = Role::PitBottom;
}

Section roll_middle_section(Play& play, int furthest_column) {
    const int column = play.random.roll(0, furthest_column);
    return {column, play.random.roll(1, 2)};
}

/// There is no ship or lair until after the level with the Moai. Both are rolled for in every area.
void add_ice_landmark(Play& play, Plan& plan) {
    Level& level = play.level;
    const bool in_ice = play.run.area == Area::Ice;
    if (in_ice && !play.run.made_moai) {
        play.run.made_moai = comes_due(play, 9, 4);
        if (play.run.made_moai) plan[roll_middle_section(play, last_column)] = Role::Landmark;
    } else if (play.random.one_in(10) && in_ice) {
        const Section nose = roll_middle_section(play, last_column - 1);
        for (int column = nose.column; column <= last_column; ++column)
            plan[{column, nose.row}] = column == nose.column   ? Role::PitTop
                                       : column == last_column ? Role::PitBottom
                                                               : Role::Pit;
        level.alien_ship = true;
    } else {
        level.yeti_lair = play.random.one_in(6) && in_ice;
    }
}

}  // namespace

void plan_level(Play& play) {
    Level& level = play.level;
    const Run& run = play.run;
    Plan& plan = level.plan = {};
    plan.start = {play.random.roll(0, last_column), 0};
    plan[plan.start] = Role::Path;
    const int pit_column = play.random.roll(0, last_column);
    level.sacrificial_pit = level.snake_pit = level.alien_ship = level.yeti_lair = level.black_market = false;
    if (run.area == Area::Jungle && run.bound_for_black_market && !run.made_black_market)
        return lay_out_market(play, plan);
    if (play.random.one_in(8) && run.area == Area::Temple)
        dig_sacrificial_pit(level, column_other_than(play, pit_column, plan.start.column));
    lay_path(play, plan);
    // quirk(xoc-in-the-way): her room may replace one of the path.
    if (run.city_of_gold) plan[{play.random.roll(0, last_column), 2}] = Role::Landmark;
    if (run.area == Area::Mines) level.snake_pit = dig_snake_pit(play, plan);
    if (level.lake) flood_lake(play, plan);
    add_ice_landmark(play, plan);
    // quirk(last-shops): once he has been to the Black Market, no level has a shop.
    if (play.random.roll(1, run.level) <= 2 && run.level > 1 && !run.made_black_market) open_shop(play, plan);
}

}  // namespace whipcrack
