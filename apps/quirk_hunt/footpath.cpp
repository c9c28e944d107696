#include "quirk_hunt/footpath.hpp"

namespace whipcrack {
namespace {

using search::Chart;

/// The second tile is by catching a ledge.
constexpr int tiles_in_a_jump = 2;

bool gives_purchase(const Chart& chart, int tile) {
    const auto is = [&](int way, int mark) {
        return tile + way >= 0 && tile + way < search::tile_count && chart.has(tile + way, mark);
    };
    constexpr int solid = Chart::Wall | Chart::Loose;
    const auto is_ledge = [&](int side) { return is(side, solid) && !is(side + search::tile_up, Chart::Wall); };
    return is(0, Chart::Foothold | Chart::Water | Chart::Loose) || is(search::tile_down, solid | Chart::Foothold) ||
           is_ledge(-1) || is_ledge(1);
}

bool reaches_goal(const Chart& chart, int start, int jump) {
    // For each tile, the most tiles that the player can still rise on getting there.
    std::vector<int> best_lift(search::tile_count, -1);
    std::vector<std::pair<int, int>> waiting{{start, 0}};
    while (!waiting.empty()) {
        auto [tile, lift] = waiting.back();
        waiting.pop_back();
        if (chart.has(tile, Chart::Goal)) return true;
        if (chart.has(tile, Chart::Wall)) continue;
        if (gives_purchase(chart, tile)) lift = jump;
        if (lift <= best_lift[tile]) continue;
        best_lift[tile] = lift;
        const int column = tile % Chart::side;
        const int row = tile / Chart::side;
        if (row > 0 && lift > 0) waiting.emplace_back(tile + search::tile_up, lift - 1);
        if (column > 0) waiting.emplace_back(tile - 1, lift);
        if (column + 1 < chart.columns) waiting.emplace_back(tile + 1, lift);
        if (row + 1 < chart.rows) waiting.emplace_back(tile + search::tile_down, 0);
    }
    return false;
}

}  // namespace

Footpath footpath_from(const Chart& chart, int tile) {
    if (reaches_goal(chart, tile, tiles_in_a_jump)) return Footpath::Open;
    return reaches_goal(chart, tile, Chart::side) ? Footpath::TooHigh : Footpath::Walled;
}

}  // namespace whipcrack
