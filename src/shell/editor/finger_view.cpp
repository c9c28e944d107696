// Draws the editor's screen for a finger.
#include <fmt/format.h>

#include "media/draw/pictures.hpp"
#include "media/draw/render.hpp"
#include "shell/editor/finger_screen.hpp"
#include "shell/editor/layout.hpp"
#include "shell/editor/level_view.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

/// Fills `area` with `source`, which is drawn `width` wide and moved `left` and `top` pixels out of it.
void copy_scaled(const Picture& source, int width, int left, int top, const Box& area, Picture& picture) {
    for (int y = area.top; y <= area.bottom; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            const int across = x - area.left + left;
            const int down = y - area.top + top;
            if (across < 0 || down < 0 || across >= width || down * source.width / width >= source.height) continue;
            picture.pixels.begin()[(y * picture.width) + x] =
                source.pixels.begin()[(down * source.width / width * source.width) + (across * source.width / width)];
        }
    }
}

void draw_close_view(Painter& painter, const Bench& bench, const Lens& lens, Picture& picture) {
    constexpr int width = level_columns * tile_size;
    constexpr int height = level_rows * tile_size;
    Picture whole{width, height, std::vector<Colour>(std::size_t{width} * height)};
    Painter on_whole(bench.shell.pack(), whole);
    draw_level(on_whole, bench, {0, 0, width - 1, height - 1}, 0);
    if (lens.tile < tile_size) whole = halved(whole);
    const Box view = finger_view(bench);
    copy_scaled(whole, level_columns * lens.tile, lens.left, lens.top, view, picture);

    // Bars along two edges show which part of the level this is.
    const auto [left, top] = spot_under(lens, view, view.left, view.top);
    const auto [right, bottom] = spot_under(lens, view, view.right, view.bottom);
    const auto x = [&](int column) { return column * screen_width / level_columns; };
    const auto y = [&](int row) { return view.top + (row * (view.bottom + 1 - view.top) / level_rows); };
    painter.panel({x(left), view.bottom - 1, x(right + 1) - 1, view.bottom}, colour::gold);
    painter.panel({view.right - 1, y(top), view.right, y(bottom + 1) - 1}, colour::gold);
}

std::string hint_for(const Bench& bench, const FingerState& state) {
    if (state.sheet != Sheet::Level)
        return state.sheet == Sheet::Tiles ? "CHOOSE A TILE" : shortened(bench.document.home().name(), 24);
    if (state.scrolls) return "DRAG TO MOVE THE VIEW";
    switch (bench.tool) {
        case Tool::Paint: return fmt::format("PAINT {}", name_of(bench.brush));
        case Tool::Erase: return "TAP OR DRAG TO ERASE";
        case Tool::Fill: return fmt::format("FILL: {}", name_of(bench.brush));
        case Tool::Select: return "DRAG TO SELECT";
        case Tool::Text: return "TAP A SIGN OR A DOOR";
        case Tool::Pick: return "TAP THE TILE TO PICK";
        case Tool::Paste: return "TAP WHERE TO PASTE";
        case Tool::Test: return "TAP WHERE TO START";
    }
    return {};
}

void draw_status(Painter& painter, const Bench& bench, const FingerState& state) {
    painter.write(2, 2, hint_for(bench, state), colour::gold);
    const bool lacks_entrance = !find_tile(bench.level(), '@');
    const std::string_view lack = lacks_entrance ? "NO ENTRANCE" : find_tile(bench.level(), 'X') ? "" : "NO EXIT";
    const std::string_view text = lack.empty() && bench.document.is_changed() ? "UNSAVED" : lack;
    painter.write(screen_width - 2 - width_of(text), 2, text, lack.empty() ? colour::grey : alarm);

    const std::string label = shortened(square_at(bench.level(), bench.cursor).text, longest_text);
    if (state.sheet == Sheet::Level && !label.empty())
        painter.tag((screen_width - width_of(label)) / 2, status_height + 4, label, colour::gold);
}

void draw_button(Painter& painter, const Pack& pack, const FingerButton& button, Picture& picture) {
    const Box box = grown(button.box, -1);
    const int middle = (box.left + box.right + 1) / 2;
    const int centre = (box.top + box.bottom + 1) / 2;
    const Colour ground = button.is_lit || button.tile != '\0' ? colour::slate : shelf_colour;
    painter.panel(box, ground);
    if (button.is_lit) draw_frame(painter, box, colour::gold);
    if (button.tile != '\0') {
        const int size = button.label.empty() ? 2 * tile_size : tile_size;
        const int top = centre - (size / 2) - (button.label.empty() ? 0 : 5);
        copy_scaled(icon_of(pack, button.tile, ground), size, 0, 0,
                    {middle - (size / 2), top, middle + (size / 2) - 1, top + size - 1}, picture);
    }
    painter.write_centred(middle, centre + (button.tile != '\0' ? 5 : -4), button.label,
                          button.is_lit    ? colour::gold
                          : button.is_idle ? faded
                                           : colour::white);
}

}  // namespace

void draw_for_finger(Bench& bench, FingerState& state, Picture& picture) {
    picture.width = screen_width;
    picture.height = screen_height;
    picture.pixels.assign(std::size_t{screen_width} * screen_height, colour::night);
    Painter painter(bench.shell.pack(), picture);
    if (state.sheet == Sheet::Level) draw_close_view(painter, bench, state.lens, picture);
    draw_status(painter, bench, state);
    for (const FingerButton& button : finger_buttons(bench, state))
        draw_button(painter, bench.shell.pack(), button, picture);
}

}  // namespace whipcrack::editor
