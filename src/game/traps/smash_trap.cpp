#include "game/traps/smash_trap.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

/// Indexed by SmashTrap::Way.
constexpr std::array<Pixels, 4> smash_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool is_blocked(Play& play, const SmashTrap& trap, Pixels way, int gap) {
    if (way.x != 0) return wall_at(play, trap, way.x < 0 ? Facing::Left : Facing::Right, gap);
    return way.y < 0 ? under_ceiling(play, trap, gap) : on_floor(play, trap, gap);
}

void create_smasher(Play& play, SmashTrap& trap) {
    trap.bounds = {1, 1, 15, 15};
    trap.way = static_cast<SmashTrap::Way>(play.random.roll(0, 3));
}

void watch_lines(Play& play, SmashTrap& trap) {
    const Entity& hero = play.hero();
    if (trap.frames_to_rest > 0) --trap.frames_to_rest;
    if (trap.frames_to_rest > 0 || length(hero.x - trap.x, hero.y - trap.y) >= 90) return;
    const Point him{hero.x - (trap.x + 8), hero.y - (trap.y + 8)};
    for (std::size_t direction = 0; direction < smash_ways.size(); ++direction) {
        const Pixels way = smash_ways[direction];
        const bool in_line = way.x != 0 ? abs(him.y) < 8 && him.x * way.x > 0 : abs(him.x) < 8 && him.y * way.y > 0;
        if (!in_line || is_blocked(play, trap, way, 2)) continue;
        trap.doing = SmashTrap::Attacking;
        trap.way = static_cast<SmashTrap::Way>(direction);
        return;
    }
}

/// It overshoots into the wall, and backs out over the next frames.
void rush_on(Play& play, SmashTrap& trap) {
    const Pixels way = smash_ways[static_cast<std::size_t>(trap.way)];
    const Contacts before = play.contacts_of(trap);
    const bool was_blocked = is_blocked(play, trap, way, 1);
    if (!trap.hit && trap.speed < 4) trap.speed += 0.5_r;
    trap.move_to(trap.x + (trap.speed * way.x), trap.y + (trap.speed * way.y));
    if (was_blocked) {
        const int back = is_blocked(play, trap, way, 2) ? 3 : 1;
        trap.move_to(trap.x - (back * way.x), trap.y - (back * way.y));
    }
    trap.hit = trap.hit || was_blocked ||
               play.within(Kind::TombLord, trap.x - 1, trap.y - 1, trap.x + 17, trap.y + 17) != nullptr;
    if (!trap.hit) return;
    trap.speed = 0;
    if (before.side() || before.top || before.bottom) return;
    trap.hit = false;
    trap.doing = SmashTrap::Idle;
    trap.frames_to_rest = 50;
}

bool is_in_lava(Play& play, const SmashTrap& trap) {
    return play.within(Kind::Lava, trap.x + 1, trap.y + 1, trap.x + 15, trap.y + 15) != nullptr;
}

void step_smasher(Play& play, SmashTrap& trap) {
    if (!play.view.sees(trap, 16, 16)) return;
    if (trap.doing == SmashTrap::Idle) {
        watch_lines(play, trap);
    } else if (trap.doing == SmashTrap::Attacking) {
        rush_on(play, trap);
    } else {
        trap.y += 0.05_r;
        if (play.at(Kind::Lava, trap.x, trap.y - 1) != nullptr) play.destroy(trap);
    }
    if (is_in_lava(play, trap)) trap.doing = SmashTrap::Drowned;
}

Repose rest_of_smasher(Play& play, const SmashTrap& trap) {
    if (!trap.stays()) return Rest::None;
    const Rest rest =
        rest_unseen_or_if(play, trap, [&] { return trap.doing == SmashTrap::Idle && !is_in_lava(play, trap); });
    return rest == Rest::WhileUndisturbed ? with_vigil(rest) : rest;
}

void lie_in_ambush(Play& play, SmashTrap& trap) {
    if (play.view.sees(trap, 16, 16)) watch_lines(play, trap);
    if (trap.doing != SmashTrap::Idle) end_vigil(play, trap);
}

}  // namespace

const Behaviour behaviour::smash_trap = Rules<SmashTrap>{.create = rule<create_smasher>,
                                                         .destroy = rule<crumble_sandstone>,
                                                         .step = rule<step_smasher>,
                                                         .rest = rule<rest_of_smasher>,
                                                         .vigil = rule<lie_in_ambush>};

}  // namespace whipcrack
