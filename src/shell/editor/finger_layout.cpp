#include "shell/editor/finger_layout.hpp"

#include <algorithm>
#include <cmath>

#include "engine/store/geometry.hpp"
#include "media/draw/render.hpp"
#include "shell/editor/palette.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

using Buttons = std::vector<FingerButton>;

/// Of a grid over `area`, in reading order.
Box cell_of(const Box& area, int columns, int rows, std::size_t index) {
    const int column = static_cast<int>(index) % columns;
    const int row = static_cast<int>(index) / columns;
    const auto x = [&](int at) { return area.left + ((area.right + 1 - area.left) * at / columns); };
    const auto y = [&](int at) { return area.top + ((area.bottom + 1 - area.top) * at / rows); };
    return {x(column), y(row), x(column + 1) - 1, y(row + 1) - 1};
}

Box bar_of(const Bench& bench) { return {0, finger_view(bench).bottom + 1, screen_width - 1, screen_height - 1}; }

/// Goes out step by step, and then all the way in. It keeps to the cursor if that is in view.
void zoom(const Bench& bench, Lens& lens) {
    const Box view = finger_view(bench);
    const Spot middle = overlap(view, box_under(lens, view, bench.cursor))
                            ? bench.cursor
                            : spot_under(lens, view, screen_width / 2.0, (view.top + view.bottom) / 2.0);
    lens.tile = lens.tile > tile_size ? tile_size : lens.tile == tile_size ? tile_size / 2 : closest_zoom(bench);
    centre_lens(lens, view, middle);
}

Buttons level_buttons(Bench& bench, FingerState& state) {
    const auto tool = [&](Tool it) {
        return FingerButton{
            .label = button_of(it).label, .is_lit = bench.tool == it && !state.scrolls, .press = [&bench, &state, it] {
                bench.take_tool(it);
                state.scrolls = false;
            }};
    };
    const auto show_tiles = [&] {
        state.sheet = Sheet::Tiles;
        state.shelf = group_of(bench.brush).shelf;
    };
    Buttons buttons{
        {.label = "MENU", .press = [&] { open_editor_menu(bench); }},
        {.label = "TILE", .tile = bench.brush, .press = show_tiles},
        tool(Tool::Paint),
        tool(Tool::Erase),
        {.label = "MOVE", .is_lit = state.scrolls, .press = [&] { state.scrolls = !state.scrolls; }},
        {.label = "ZOOM", .press = [&] { zoom(bench, state.lens); }},
        {.label = "UNDO", .is_idle = !bench.document.can_undo(), .press = [&] { bench.undo(); }},
        {.label = "MORE",
         .is_lit = bench.tool > Tool::Erase && !state.scrolls,
         .press = [&] { state.sheet = Sheet::Tools; }},
    };
    Box box = bar_of(bench);
    for (FingerButton& button : buttons) {
        box.right = box.left + width_of(button.label) + 5;
        button.box = box;
        box.left = box.right + 1;
    }
    return buttons;
}

Buttons tile_buttons(Bench& bench, FingerState& state) {
    constexpr auto shelves = std::to_array<std::string_view>({"TERRAIN", "MONSTERS", "ITEMS"});
    Buttons buttons;
    for (const TileGroup& group : tile_groups()) {
        if (group.shelf != state.shelf) continue;
        for (const char tile : group.tiles)
            buttons.push_back({cell_of(finger_view(bench), 8, 4, buttons.size()), "", tile, tile == bench.brush, false,
                               [&bench, &state, tile] {
                                   bench.take_brush(tile);
                                   state = {.lens = state.lens};
                               }});
    }
    for (std::size_t index = 0; index < shelves.size(); ++index) {
        const auto shelf = static_cast<int>(index);
        buttons.push_back({.box = cell_of(bar_of(bench), 4, 1, index),
                           .label = shelves[index],
                           .is_lit = shelf == state.shelf,
                           .press = [&state, shelf] { state.shelf = shelf; }});
    }
    buttons.push_back(
        {.box = cell_of(bar_of(bench), 4, 1, 3), .label = "BACK", .press = [&] { state.sheet = Sheet::Level; }});
    return buttons;
}

Buttons other_tool_buttons(Bench& bench, FingerState& state) {
    Buttons buttons;
    for (const char* label : {"FILL", "SELECT", "TEXT", "PICK", "CUT", "COPY", "PASTE", "REDO", "TEST", "SAVE"}) {
        const ToolButton& button = button_labelled(label);
        buttons.push_back({.label = button.label,
                           .is_lit = button.tool == bench.tool,
                           .is_idle = button.is_of_use != nullptr && !button.is_of_use(bench),
                           .press = [&] {
                               state = {.scrolls = state.scrolls && !button.tool, .lens = state.lens};
                               button.press(bench);
                           }});
    }
    buttons.push_back({.label = "UNSELECT", .is_idle = !bench.selection, .press = [&] {
                           bench.selection.reset();
                           state.sheet = Sheet::Level;
                       }});
    buttons.push_back({.label = "BACK", .press = [&] { state.sheet = Sheet::Level; }});
    for (std::size_t index = 0; index < buttons.size(); ++index)
        buttons[index].box = cell_of({0, status_height, screen_width - 1, screen_height - 1}, 4, 3, index);
    return buttons;
}

}  // namespace

Box finger_view(const Bench& bench) {
    return {0, status_height, screen_width - 1,
            screen_height - 1 - std::clamp(bench.shell.controls().finger_size(), 30, 44)};
}

std::vector<FingerButton> finger_buttons(Bench& bench, FingerState& state) {
    if (state.sheet == Sheet::Level) return level_buttons(bench, state);
    return state.sheet == Sheet::Tiles ? tile_buttons(bench, state) : other_tool_buttons(bench, state);
}

int closest_zoom(const Bench& bench) {
    return bench.shell.controls().finger_size() > 2 * tile_size ? 40 : 2 * tile_size;
}

void move_lens(Lens& lens, const Box& view, int left, int top) {
    const auto kept = [](int wanted, int spare) { return spare < 0 ? spare / 2 : std::clamp(wanted, 0, spare); };
    lens.left = kept(left, (level_columns * lens.tile) - (view.right + 1 - view.left));
    lens.top = kept(top, (level_rows * lens.tile) - (view.bottom + 1 - view.top));
}

void centre_lens(Lens& lens, const Box& view, Spot spot) {
    move_lens(lens, view, (((2 * spot.x) + 1) * lens.tile - (view.right + 1 - view.left)) / 2,
              (((2 * spot.y) + 1) * lens.tile - (view.bottom + 1 - view.top)) / 2);
}

Spot spot_under(const Lens& lens, const Box& view, double x, double y) {
    const auto tiles = [&](double at, int first, int last, int scrolled, int count) {
        const int pixel = static_cast<int>(std::clamp<double>(at, first, last)) - first + scrolled;
        return std::clamp(pixel / lens.tile, 0, count - 1);
    };
    return {tiles(x, view.left, view.right, lens.left, level_columns),
            tiles(y, view.top, view.bottom, lens.top, level_rows)};
}

Box box_under(const Lens& lens, const Box& view, Spot spot) {
    const int left = view.left + (spot.x * lens.tile) - lens.left;
    const int top = view.top + (spot.y * lens.tile) - lens.top;
    return {left, top, left + lens.tile - 1, top + lens.tile - 1};
}

}  // namespace whipcrack::editor
