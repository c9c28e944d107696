#include "agent/rewards.hpp"

#include <utility>
#include <vector>

#include "agent/playing.hpp"
#include "game/levels/signs.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {
namespace {

/// What going through a wall counts as, in tiles, so that every place has a distance.
constexpr int cost_of_digging = 20;

struct Cell {
    std::size_t x = 0;
    std::size_t y = 0;
};

Cell cell_in_room(const World& world, Real x, Real y) {
    const auto inside = [](Real pixel, int size) {
        return static_cast<std::size_t>(std::clamp(floored(at_most(pixel, size - 1)) / cell_size, 0, Cells::side - 1));
    };
    return {inside(x, world.room_width), inside(y, world.room_height)};
}

/// It takes no account of gravity or danger.
Scorer::Distances distances_to_exit(const World& world) {
    Cells walls;
    std::vector<Cell> queue;
    for (const Body& block : world.entities.terrain().all())
        if (!block.destroyed && block.is(Kind::Solid)) walls.add(cell_of(block));
    world.entities.each_anywhere([&](const Entity& entity) {
        if (entity.sprite == Sprite::None) return;
        if (entity.kind == Kind::Exit && !as<Labelled>(entity).secret)
            queue.push_back(cell_in_room(world, entity.x + 8, entity.y + 8));
        else if (entity.is(Kind::Solid) && entity.kind != Kind::Olmec) walls.add(box_of(entity));
    });
    // Olmec's door is not there until he is gone.
    if (world.room == Room::Olmec) queue.push_back(cell_in_room(world, world.level.exit_x, world.level.exit_y));

    Scorer::Distances distances;
    for (auto& row : distances) row.fill(0xFFFF);
    for (const Cell exit : queue) distances[exit.y][exit.x] = 0;
    const Cell last = cell_in_room(world, world.room_width, world.room_height);
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const auto [x, y] = queue[done];
        for (const Cell next : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            if (next.x > last.x || next.y > last.y) continue;
            const bool is_wall = ((walls.row(static_cast<int>(next.y)) >> next.x) & 1U) != 0;
            const int distance = distances[y][x] + (is_wall ? cost_of_digging : 1);
            if (std::cmp_greater_equal(distance, distances[next.y][next.x])) continue;
            distances[next.y][next.x] = static_cast<std::uint16_t>(distance);
            queue.push_back(next);
        }
    }
    return distances;
}

}  // namespace

Scorer::Standing Scorer::standing_in(const World& world) const {
    const Run& run = world.run;
    const Cell cell = cell_in_room(world, world.hero().x, world.hero().y);
    return {.row = static_cast<int>(cell.y),
            .distance = distances_ ? (*distances_)[cell.y][cell.x] : 0,
            .money = std::int64_t{run.money} + run.uncounted_money,
            .kills = world.deeds.kills,
            .damsels = run.damsels_saved,
            .life = std::clamp(run.life, 0, 99),
            .has_ankh = run.has(Gear::Ankh)};
}

void Scorer::begin(const World& world, const Rewards& weights) {
    distances_ = weights.progress != 0 ? std::make_shared<const Distances>(distances_to_exit(world)) : nullptr;
    best_ = standing_in(world);
    first_row_ = best_.row;
}

double Scorer::score(const World& world, const Rewards& weights) {
    Standing now = standing_in(world);
    now.row = std::max(now.row, best_.row);
    now.distance = std::min(now.distance, best_.distance);
    const Standing before = std::exchange(best_, now);
    // The Ankh gives hearts back on the very frame on which the last one goes.
    const int damage = before.has_ankh && !now.has_ankh ? before.life : std::max(0, before.life - now.life);
    return weights.frame + (is_leaving_level(world) ? weights.exit : 0) + (world.player.dead ? weights.death : 0) +
           (weights.depth * (now.row - before.row)) + (weights.progress * (before.distance - now.distance)) +
           (weights.money * static_cast<double>(now.money - before.money)) +
           (weights.kill * (now.kills - before.kills)) + (weights.damsel * (now.damsels - before.damsels)) +
           (weights.damage * damage);
}

}  // namespace whipcrack::agent
