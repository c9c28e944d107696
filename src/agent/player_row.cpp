#include "agent/player_row.hpp"

#include "agent/playing.hpp"
#include "agent/row_writer.hpp"
#include "agent/symbols.hpp"
#include "game/world/census.hpp"

namespace whipcrack::agent {
namespace {

/// As the compass's arrow: it points neither up nor at what is on the screen.
std::array<int, 2> compass_in(const World& world) {
    if (!world.run.has(Gear::Compass)) return {};
    const int x = world.level.exit_x - world.view.x;
    return {x < 0 ? -1 : x > View::width - 16 ? 1 : 0, world.level.exit_y - world.view.y > View::height ? 1 : 0};
}

}  // namespace

void write_player(const World& world, float* to) {
    const Kind held = kind_held(world);
    const Player& player = world.player;
    const Entity& hero = world.hero();
    const Run& run = world.run;
    auto put = row_writer(to);
    const auto holds = [&](Action action) { return world.buttons.down[world.keys[static_cast<std::size_t>(action)]]; };
    const bool has_counted_exit = is_in_doorway(world) && player.door == Kind::Exit;
    const auto [compass_x, compass_y] = compass_in(world);
    put(within(hero.x.raw() - (world.view.x & ~15), -farthest_offset, farthest_offset),
        within(hero.y.raw() - (world.view.y & ~15), -farthest_offset, farthest_offset), speed_of(hero)[0],
        speed_of(hero)[1], sign(player.facing));
    put(player.on_ground(), player.stance == Stance::Ducking, player.stance == Stance::Climbing,
        player.stance == Stance::Hanging, player.swimming, player.stunned, player.swinging, player.frames_blinking > 0,
        holds(Action::Jump), holds(Action::Attack));
    for (const int supply : {run.life, run.bombs, run.ropes, run.arrows}) put(within(supply, 0, 99));
    put(within(std::int64_t{run.money} + run.uncounted_money, 0, 10'000'000), held == Kind::None ? Kind{} : held,
        within(run.level - (has_counted_exit ? 1 : 0), 0, 99), within(hero.y.raw() / cell_size, 0, Cells::side),
        within(run.level_ticks / 1000, 0, 3600), compass_x, compass_y);
    static_assert(Gear::UdjatEye == Gear{});
    put(run.has(Gear::UdjatEye) ? (world.level.udjat_eye_shut ? 0.5 : 1) : 0);
    for (const bool has : std::span(run.gear.values).subspan(1)) put(has);
    static_assert(26 + static_cast<int>(Gear::Count) == player_fields);
}

}  // namespace whipcrack::agent
