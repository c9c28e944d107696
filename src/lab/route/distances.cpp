#include "lab/route/distances.hpp"

#include <queue>

#include "base/fnv.hpp"
#include "game/world/world.hpp"

namespace whipcrack {
namespace {

constexpr int tile_count = Chart::side * Chart::side;
constexpr int tile_down = Chart::side;
constexpr int tile_up = -Chart::side;

int chart_mark(const Body& body) {
    if (body.destroyed || body.is(Kind::MovingSolid)) return 0;
    if (body.is(Kind::LooseBlock)) return Chart::Loose;
    if (body.is(Kind::Solid)) return Chart::Wall | (body.invincible ? Chart::Hard : 0);
    if (body.is(Kind::Ladder) || body.is(Kind::Platform)) return Chart::Foothold;
    if (body.is(Kind::Water)) return body.kind == Kind::Lava ? Chart::Lava : Chart::Water;
    if (body.is(Kind::Exit) || body.kind == Kind::LastDoor) return Chart::Goal;
    return body.kind == Kind::Spikes ? Chart::Spikes : 0;
}

/// For each tile, how many open ones lie between it and something to stand on, hold or swim in.
std::vector<int> heights_of(const Chart& chart) {
    constexpr int bottomless = 9;
    std::vector<int> heights(tile_count, bottomless);
    for (int tile = ((chart.rows - 1) * Chart::side) - 1; tile >= 0; --tile) {
        const bool held_up = chart.has(tile, Chart::Foothold | Chart::Water) ||
                             chart.has(tile + tile_down, Chart::Wall | Chart::Loose | Chart::Foothold);
        heights[tile] = held_up ? 0 : heights[tile + tile_down] + 1;
    }
    return heights;
}

int cost_of_digging(const Chart& chart, int tile, int way) {
    if (chart.has(tile, Chart::Hard)) return 200;
    if (!chart.has_bombs) return 60;
    return way == tile_up ? 40 : 14;
}

/// Of going `way` into a tile that is `height` above the ground.
int cost_of_entering(const Chart& chart, int tile, int way, int height) {
    constexpr int highest_jump = 2;
    int cost = 1;
    if (way == tile_up) cost = height <= highest_jump ? 2 : chart.has_ropes ? 5 : 15;
    else if (way != tile_down && height > highest_jump) cost = 2;
    if (chart.has(tile, Chart::Wall)) cost += cost_of_digging(chart, tile, way);
    if (chart.has(tile, Chart::Loose)) cost += way == tile_down ? 10 : 4;
    if (chart.has(tile, Chart::Lava)) cost += 60;
    if (chart.has(tile, Chart::Spikes) && way == tile_down) cost += 6;
    return cost;
}

/// By the floors that he has yet to break, and then by how far he has to sink.
int cost_of_sinking(const Chart& chart, const Entity& olmec) {
    constexpr int walk_to_door = 150;
    constexpr int per_floor = 30;
    constexpr int per_row = 8;
    const int left = Chart::tile_at(rounded(olmec.x) + 2, rounded(olmec.y));
    const int right = Chart::tile_at(rounded(olmec.x) + olmec.width() - 3, rounded(olmec.y));
    int cost = walk_to_door;
    for (int first = left; first < chart.rows * Chart::side && !chart.has(first, Chart::Lava); first += tile_down) {
        bool floor = false;
        for (int tile = first; tile <= first + right - left; ++tile)
            floor |= chart.has(tile, Chart::Wall | Chart::Loose);
        cost += per_row + (floor ? per_floor : 0);
    }
    return cost;
}

}  // namespace

Chart::Chart(const World& world)
    : columns(std::min(side, world.room_width / cell_size)),
      rows(std::min(side, world.room_height / cell_size)),
      has_bombs(world.run.bombs > 0),
      has_ropes(world.run.ropes > 0) {
    const auto mark = [&](const Body& body) {
        if (const int found = chart_mark(body)) marks[tile_at(rounded(body.x) + 8, rounded(body.y) + 8)] |= found;
    };
    for (const Body& block : world.entities.terrain().all()) mark(block);
    const Entity* olmec = nullptr;
    for (const auto* slots : {&world.entities.awake(), &world.entities.asleep()}) {
        for (const Slot slot : *slots) {
            const Entity& entity = world.entities[slot];
            mark(entity);
            if (entity.kind == Kind::Olmec && !entity.destroyed) olmec = &entity;
        }
    }
    if (olmec == nullptr) return;
    marks[tile_at(rounded(olmec->x) + (olmec->width() / 2), rounded(olmec->y) - 8)] |= Goal;
    beyond_goal = cost_of_sinking(*this, *olmec);
}

int Chart::tile_at(int x, int y) {
    return (std::clamp(y / cell_size, 0, side - 1) * side) + std::clamp(x / cell_size, 0, side - 1);
}

bool Chart::has_goal() const {
    return std::ranges::any_of(marks, [](std::uint8_t mark) { return (mark & Goal) != 0; });
}

std::uint64_t Chart::hash() const {
    return fnv_hash({reinterpret_cast<const char*>(marks.data()), static_cast<std::size_t>(rows) * side}) +
           (has_bombs ? 1 : 0) + (has_ropes ? 2 : 0) + (4 * static_cast<std::uint64_t>(beyond_goal));
}

Distances::Distances(const Chart& chart) : steps_(tile_count) {
    const std::vector<int> heights = heights_of(chart);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> nearest;
    for (int tile = 0; tile < tile_count; ++tile) {
        steps_[tile].wall = chart.has(tile, Chart::Wall | Chart::Loose);
        if (!chart.has(tile, Chart::Goal)) continue;
        steps_[tile].distance = static_cast<std::int16_t>(chart.beyond_goal);
        nearest.emplace(chart.beyond_goal, tile);
    }
    while (!nearest.empty()) {
        const auto [distance, tile] = nearest.top();
        nearest.pop();
        if (distance > from(tile)) continue;
        for (const int way : {tile_down, 1, -1, tile_up}) {
            const int before = tile - way;
            const int column = (tile % Chart::side) - (way % Chart::side);
            if (before < 0 || before >= chart.rows * Chart::side || column < 0 || column >= chart.columns) continue;
            const int further = distance + cost_of_entering(chart, tile, way, heights[tile]);
            if (further >= from(before)) continue;
            steps_[before].distance = static_cast<std::int16_t>(further);
            steps_[before].onward = static_cast<std::int8_t>(way);
            nearest.emplace(further, before);
        }
    }
}

}  // namespace whipcrack
