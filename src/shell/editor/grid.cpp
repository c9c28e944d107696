#include "shell/editor/grid.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text/text.hpp"

namespace whipcrack::editor {

namespace {

template <class Level>
auto& texts_for(Level& level, char tile) {
    return is_door(tile) ? level.door_labels : level.sign_texts;
}

/// Where the text of such a tile at that spot belongs in its list.
std::ptrdiff_t text_index(const CustomLevel& level, Spot spot, char tile) {
    const auto shares_list = [&](char other) { return has_text(other) && is_door(other) == is_door(tile); };
    std::ptrdiff_t before = 0;
    for (int y = 0; y <= spot.y; ++y) {
        const std::string& row = level.rows[static_cast<std::size_t>(y)];
        before += std::count_if(row.begin(), y == spot.y ? row.begin() + spot.x : row.end(), shares_list);
    }
    return before;
}

void paint_spot(CustomLevel& level, Spot spot, char tile) {
    if (tile_at(level, spot) != tile) put(level, spot, {tile});
}

}  // namespace

Box box_between(Spot a, Spot b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

CustomLevel blank_level() {
    CustomLevel level;
    level.rows.fill(std::string(CustomLevel::width, no_tile));
    return level;
}

char tile_at(const CustomLevel& level, Spot spot) {
    if (!contains(whole_level, spot)) return '\0';
    return level.rows[static_cast<std::size_t>(spot.y)][static_cast<std::size_t>(spot.x)];
}

Square square_at(const CustomLevel& level, Spot spot) {
    const char tile = tile_at(level, spot);
    if (!has_text(tile)) return {tile};
    return {tile, texts_for(level, tile).begin()[text_index(level, spot, tile)]};
}

std::optional<Spot> find_tile(const CustomLevel& level, char tile) {
    for (int y = 0; y < level_rows; ++y)
        if (const auto x = level.rows[static_cast<std::size_t>(y)].find(tile); x != std::string::npos)
            return Spot{static_cast<int>(x), y};
    return std::nullopt;
}

std::string missing_doors(const CustomLevel& level) {
    if (find_tile(level, '@')) return find_tile(level, 'X') ? "" : "NO EXIT";
    return find_tile(level, 'X') ? "NO ENTRANCE" : "NO ENTRANCE OR EXIT";
}

std::vector<std::string> exit_targets(const CustomLevel& level) {
    std::vector<std::string> targets;
    for (int y = 0; y <= whole_level.bottom; ++y) {
        for (int x = 0; x <= whole_level.right; ++x) {
            if (tile_at(level, {x, y}) != 'X') continue;
            const std::string label = square_at(level, {x, y}).text;
            const std::string& target = label.empty() ? level.next_level : label;
            if (!target.empty() && upper_case(target) != "NONE") targets.push_back(target);
        }
    }
    return targets;
}

void put(CustomLevel& level, Spot spot, const Square& square) {
    if (!contains(whole_level, spot)) return;
    char& tile = level.rows[static_cast<std::size_t>(spot.y)][static_cast<std::size_t>(spot.x)];
    if (has_text(tile)) {
        auto& texts = texts_for(level, tile);
        texts.erase(texts.begin() + text_index(level, spot, tile));
    }
    tile = square.tile;
    if (has_text(tile)) {
        auto& texts = texts_for(level, tile);
        texts.insert(texts.begin() + text_index(level, spot, tile), square.text);
    }
}

void paint_line(CustomLevel& level, Spot from, Spot to, char tile) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int a, int b) {
            return static_cast<int>(std::lround(std::lerp(a, b, 1.0 * step / steps)));
        };
        paint_spot(level, {along(from.x, to.x), along(from.y, to.y)}, tile);
    }
}

void paint_box(CustomLevel& level, const Box& box, char tile) {
    for (int y = box.top; y <= box.bottom; ++y) paint_line(level, {box.left, y}, {box.right, y}, tile);
}

void flood(CustomLevel& level, Spot start, char tile) {
    const char old = tile_at(level, start);
    if (old == tile) return;
    for (std::vector<Spot> open{start}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (tile_at(level, {x, y}) != old) continue;
        put(level, {x, y}, {tile});
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
}

Patch patch_of(const CustomLevel& level, const Box& box) {
    Patch patch;
    for (int y = box.top; y <= box.bottom; ++y) {
        auto& row = patch.emplace_back();
        for (int x = box.left; x <= box.right; ++x) row.push_back(square_at(level, {x, y}));
    }
    return patch;
}

void stamp(CustomLevel& level, Spot corner, const Patch& patch) {
    for (int y = corner.y; const auto& row : patch) {
        for (int x = corner.x; const Square& square : row) put(level, {x++, y}, square);
        ++y;
    }
}

}  // namespace whipcrack::editor
