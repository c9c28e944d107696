#include "search/distances.hpp"

#include <queue>

namespace whipcrack::search {
namespace {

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

}  // namespace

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

}  // namespace whipcrack::search
