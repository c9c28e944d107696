#include "shell/editor/layout.hpp"

#include <algorithm>
#include <cstdlib>

namespace whipcrack::editor {

std::string shortened(std::string_view text, std::size_t most) {
    return letter_count(text) > most ? std::string(first_letters(text, most - 3)) + "..." : std::string(text);
}

Box box_of(const ToolButton& button) {
    Box box{0, 1, -1, level_view.top - 3};
    for (const ToolButton& each : tool_buttons()) {
        box.left = box.right + (each.starts_group ? 7 : 2);
        box.right = box.left + width_of(each.label) + 7;
        if (&each == &button) break;
    }
    return box;
}

Box palette_box(char tile) {
    constexpr int pitch = tile_size + 2;
    const TileGroup& group = group_of(tile);
    int left = 4 + (pitch * static_cast<int>(group.tiles.find(tile)));
    for (const TileGroup* before = tile_groups().data(); before != &group; ++before)
        if (before->shelf == group.shelf) left += (pitch * static_cast<int>(before->tiles.size())) + 6;
    const int top = 395 + (group.shelf * 32);
    return {left, top, left + pitch - 1, top + pitch - 1};
}

const ToolButton* button_at(double x, double y) {
    for (const ToolButton& button : tool_buttons())
        if (is_within(box_of(button), x, y)) return &button;
    return nullptr;
}

std::optional<char> palette_tile_at(double x, double y) {
    for (const char tile : level_tiles())
        if (is_within(palette_box(tile), x, y)) return tile;
    return std::nullopt;
}

char tile_on_next_shelf(char tile, int step) {
    const int shelves = tile_groups().back().shelf + 1;
    const int shelf = (group_of(tile).shelf + step + shelves) % shelves;
    const auto distance = [&](char other) {
        return group_of(other).shelf == shelf ? std::abs(palette_box(other).left - palette_box(tile).left) : page_width;
    };
    return std::ranges::min(level_tiles(), {}, distance);
}

}  // namespace whipcrack::editor
