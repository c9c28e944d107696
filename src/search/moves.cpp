#include "search/moves.hpp"

#include "game/core/physics.hpp"

namespace whipcrack::search {
namespace {

bool is_near(const Times& times, int tile, int mark) {
    return std::ranges::any_of(std::array{0, -1, 1, tile_up, tile_down, tile_down - 1, tile_down + 1},
                               [&](int way) { return times.has(tile + way, mark); });
}

bool wall_is_ahead(const Times& times, int tile) {
    for (int count = 0; count < 3; ++count) {
        tile = times.after(tile);
        if (times.has(tile, Chart::Wall | Chart::Loose)) return true;
    }
    return false;
}

bool high_climb_is_ahead(const Times& times, int tile) {
    for (int count = 0; count < 3; ++count) {
        const int next = times.after(tile);
        if (next < tile - 1 && times.height(next) > 2) return true;
        tile = next;
    }
    return false;
}

bool is_landing(const World& world) {
    const Entity& hero = world.hero();
    return world.player.in_air() && hero.vy >= 0 && world.entities.terrain().solid().any_in(line_below(hero));
}

void add_supplies(Moves& moves, const World& world, const Surroundings& around, const Times& times) {
    using namespace held_key;
    const int tile = tile_of_player(world);
    const bool is_by_olmec = around.olmec != nullptr && abs(world.hero().x - around.olmec->x - 32) < 56;
    if (world.run.bombs > 0 && (is_by_olmec || (around.lit_bombs.empty() && wall_is_ahead(times, tile))))
        moves.push_back(bomb | down);
    if (world.run.ropes > 0 && !around.has_rope_in_flight && high_climb_is_ahead(times, tile)) moves.push_back(rope);
}

}  // namespace

Moves moves_from(const World& world, const Surroundings& around, const Times& times, const Aim& aim) {
    using namespace held_key;
    const Player& player = world.player;
    Moves moves;
    moves.push_back(0);
    if (!player.in_control || player.stunned || player.stance == Stance::Flipping) return moves;

    const int tile = tile_of_player(world);
    const bool drops_freely = player.in_air() && player.jump_let_go && !player.swimming && world.hero().vy.raw() > 1 &&
                              !is_near(times, tile, Chart::Wall | Chart::Loose | Chart::Foothold) &&
                              !world.run.has(Gear::Jetpack) && !world.run.has(Gear::Cape);
    for (const HeldKeys side : {left, right}) moves.push_back(side);
    if (!drops_freely || is_unbridled(player))
        for (const HeldKeys side : {HeldKeys{}, left, right}) moves.push_back(jump | side);
    if (is_near(times, tile, Chart::Foothold)) {
        moves.push_back(up);
        if (player.stance == Stance::Climbing) moves.push_back(up | jump);
        if (!player.in_air()) moves.push_back(down);
    }
    if (player.stance == Stance::Hanging) moves.push_back(down | jump);
    if (around.has_foe_near && !player.swinging) moves.push_back(attack | (keys_down(world) & (sides | jump)));
    if (aim.errand != nullptr && player.on_ground() && is_near(times, tile, Chart::Goal))
        moves.push_back(player.stance == Stance::Ducking ? down | attack : down);
    if (world.in_level()) add_supplies(moves, world, around, times);
    return moves;
}

HeldKeys keys_for(HeldKeys move, int frame, const World& world, const Times& times, const Aim& aim) {
    using namespace held_key;
    const Player& player = world.player;
    if (!player.in_control) return 0;
    HeldKeys keys = move | run;
    if (frame > 0) keys &= ~(attack | bomb | rope);
    const bool is_jump_down = (keys_down(world) & jump) != 0;
    const bool rises = player.in_air() && (world.hero().vy < 0 || (player.may_fly && world.run.has(Gear::Jetpack)));
    if (is_jump_down ? !rises : player.in_air() && frame > 0) keys &= ~jump;
    // Run with no direction keeps that speed through a landing.
    if ((move & jump) != 0 && is_unbridled(player) && is_landing(world)) keys = run;
    if (aim.is_door && player.on_ground() && times.has(tile_of_player(world), Chart::Goal))
        keys = (keys | up) & ~(jump | attack);
    return keys;
}

}  // namespace whipcrack::search
