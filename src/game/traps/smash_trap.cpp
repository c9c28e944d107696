// The smash trap rushes at him along its row or column until it hits a wall.
#include "game/behaviour.hpp"
#include "game/physics.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

/// Clockwise from the right, which is also the order in which it looks.
constexpr std::array<Pixels, 4> smash_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool is_blocked(Play& play, const Actor& trap, Pixels way, int gap) {
    if (way.x != 0) return wall_at(play, trap, way.x < 0 ? Facing::Left : Facing::Right, gap);
    return way.y < 0 ? under_ceiling(play, trap, gap) : on_floor(play, trap, gap);
}

void create_smasher(Play& play, Actor& trap) {
    trap.bounds = {1, 1, 15, 15};
    trap.own = own::SmashTrap{.direction = play.random.roll(0, 3)};
}

void watch_lines(Play& play, Actor& trap) {
    auto& state = trap.as<own::SmashTrap>();
    const Actor& hero = play.hero();
    if (trap.counter > 0) --trap.counter;
    if (trap.counter > 0 || length(hero.x - trap.x, hero.y - trap.y) >= 90) return;
    const Point him{hero.x - (trap.x + 8), hero.y - (trap.y + 8)};
    for (std::size_t direction = 0; direction < smash_ways.size(); ++direction) {
        const Pixels way = smash_ways[direction];
        const bool in_line = way.x != 0 ? abs(him.y) < 8 && him.x * way.x > 0 : abs(him.x) < 8 && him.y * way.y > 0;
        if (!in_line || is_blocked(play, trap, way, 2)) continue;
        trap.status = Status::Attacking;
        state.direction = static_cast<int>(direction);

        return;
    }
}

/// It overshoots into the wall, and backs out over the next frames.
void rush_on(Play& play, Actor& trap) {
    auto& state = trap.as<own::SmashTrap>();
    const Pixels way = smash_ways[static_cast<std::size_t>(state.direction)];
    const Contacts before = play.contacts_of(trap);
    const bool was_blocked = is_blocked(play, trap, way, 1);
    if (!state.hit && state.speed < 4) state.speed += 0.5_r;
    trap.move_to(trap.x + (state.speed * way.x), trap.y + (state.speed * way.y));
    if (was_blocked) {
        const int back = is_blocked(play, trap, way, 2) ? 3 : 1;
        trap.move_to(trap.x - (back * way.x), trap.y - (back * way.y));
    }
    state.hit = state.hit || was_blocked ||
                play.within(Kind::TombLord, trap.x - 1, trap.y - 1, trap.x + 17, trap.y + 17) != nullptr;
    if (!state.hit) return;
    state.speed = 0;
    if (before.side() || before.top || before.bottom) return;
    state.hit = false;
    trap.status = Status::Idle;
    trap.counter = 50;
}

void step_smasher(Play& play, Actor& trap) {
    if (!play.view.sees(trap, 16, 16)) return;
    if (trap.status == Status::Idle) {
        watch_lines(play, trap);
    } else if (trap.status == Status::Attacking) {
        rush_on(play, trap);
    } else {
        trap.y += 0.05_r;
        if (play.at(Kind::Lava, trap.x, trap.y - 1) != nullptr) play.destroy(trap);
    }
    if (play.within(Kind::Lava, trap.x + 1, trap.y + 1, trap.x + 15, trap.y + 15) != nullptr)
        trap.status = Status::Drowned;
}

}  // namespace

const Behaviour behaviour::smash_trap{.create = create_smasher, .crumble = crumble_sandstone, .step = step_smasher};

}  // namespace whipcrack
