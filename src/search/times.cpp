#include "search/times.hpp"

#include <queue>

namespace whipcrack::search {
namespace {

// Frames for a tile.
constexpr float across_frames = 2.8F;
constexpr float falling_frames = 2.3F;
constexpr float rising_frames = 5;
constexpr int longest_safe_drop = 5;

float frames_to_cover(float across, float down) {
    const float level = std::abs(across) * across_frames;
    const float upright = down > 0 ? down * falling_frames : -down * rising_frames;
    return std::max(level, upright) + (0.25F * std::min(level, upright));
}

float frames_to_dig(const Chart& chart, int tile, int down) {
    if (chart.has(tile, Chart::Hard)) return 2000;
    if (!chart.has_bombs) return 700;
    return down < 0 ? 400 : 190;
}

/// How many tiles a jump has to spare on reaching each tile. It is below 0 where none gets.
std::vector<int> spare_reach(const Chart& chart, const std::vector<int>& heights) {
    constexpr int longest_jump = 6;
    std::vector<int> reach(tile_count, -1);
    for (int row = 0; row < chart.rows; ++row) {
        const int first = row * Chart::side;
        const auto spread = [&](int tile, int from, int change) {
            if (from >= 0 && !chart.has(tile, Chart::Wall) && reach[from] >= 0)
                reach[tile] = std::max(reach[tile], std::min(reach[from] + change, longest_jump));
        };
        for (int tile = first; tile < first + chart.columns; ++tile) {
            if (heights[tile] <= 2 && !chart.has(tile, Chart::Wall)) reach[tile] = longest_jump - heights[tile];
            spread(tile, tile + tile_up, 1);
            spread(tile, tile - 1, -1);
        }
        for (int tile = first + chart.columns - 2; tile >= first; --tile) spread(tile, tile + 1, -1);
    }
    return reach;
}

float frames_to_enter(const Chart& chart, int tile, int across, int down, int height, int reach) {
    float frames = frames_to_cover(static_cast<float>(across), static_cast<float>(down));
    if (chart.has(tile, Chart::Wall)) return frames + frames_to_dig(chart, tile, down);
    if (down < 0 && height >= 2) frames += height == 2 ? 7.F : chart.has_ropes ? 16.F : 50.F;
    if (down > 0 && height > longest_safe_drop) frames += 9;
    if (down == 0 && height > 2) frames += reach < 0 ? 25.F : 0.7F;
    if (chart.has(tile, Chart::Loose)) frames += down > 0 ? 150 : 30;
    if (chart.has(tile, Chart::Water)) frames *= 1.5F;
    if (chart.has(tile, Chart::Lava)) frames += 300;
    if (chart.has(tile, Chart::Spikes) && down > 0) frames += 15;
    return frames;
}

}  // namespace

Times::Times(const Chart& chart) : places_(tile_count) {
    const std::vector<int> heights = heights_of(chart);
    const std::vector<int> reach = spare_reach(chart, heights);
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> nearest;
    for (int tile = 0; tile < tile_count; ++tile) {
        places_[tile].height = static_cast<std::uint8_t>(heights[tile]);
        places_[tile].marks = chart.marks[tile];
        if (chart.has(tile, Chart::Goal)) nearest.emplace(places_[tile].frames = 0, tile);
    }
    while (!nearest.empty()) {
        const auto [frames, tile] = nearest.top();
        nearest.pop();
        if (frames > from(tile)) continue;
        for (const auto& [across, down] :
             {std::pair{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const int column = (tile % Chart::side) - across;
            const int row = (tile / Chart::side) - down;
            if (column < 0 || column >= chart.columns || row < 0 || row >= chart.rows) continue;
            const int before = (row * Chart::side) + column;
            constexpr int closed = Chart::Wall | Chart::Loose;
            if (across != 0 && down != 0 && (chart.has(before + across, closed) || chart.has(tile - across, closed)))
                continue;
            const float further = frames + frames_to_enter(chart, tile, across, down, heights[tile], reach[tile]);
            if (further >= from(before)) continue;
            places_[before].frames = further;
            places_[before].onward = static_cast<std::int8_t>(tile - before);
            nearest.emplace(further, before);
        }
    }
}

float Times::from(const Entity& hero) const {
    constexpr double frames_ahead = 1.5;
    const int tile = Chart::tile_at(rounded(hero.x), rounded(hero.y));
    const int next = after(tile);
    const int column = next % Chart::side;
    const int row = next / Chart::side;
    const auto across =
        static_cast<float>(column + 0.5 - ((hero.x.raw() + (frames_ahead * hero.vx.raw())) / cell_size));
    const auto down = static_cast<float>(row + 0.5 - ((hero.y.raw() + (frames_ahead * hero.vy.raw())) / cell_size));
    if (next == tile) return from(tile) + frames_to_cover(across, down) / 2;

    // The tile's own figure, for the share of the way to the next that is left.
    const auto step_across = static_cast<float>(column - (tile % Chart::side));
    const int rows_down = row - (tile / Chart::side);
    const auto step_down = static_cast<float>(rows_down);
    const float along =
        ((across * step_across) + (down * step_down)) / std::max(std::abs(step_across) + std::abs(step_down), 1.F);
    const float aside = std::abs((across * step_down) - (down * step_across));
    const float slope = std::min(from(tile) - from(next), 12.F);
    return from(tile) + (slope * (along - 1)) + (step_across == 0 ? aside : 0.3F * aside);
}

}  // namespace whipcrack::search
