#include "shell/editor/level_view.hpp"

#include <algorithm>

#include "shell/editor/palette.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

constexpr Colour selected = rgb(96, 200, 255);

class LevelView {
public:
    LevelView(Painter& painter, const Bench& bench, const Box& area, int top_row)
        : painter_(painter), bench_(bench), area_(area), top_row_(top_row) {}

    void draw() {
        draw_level();
        draw_cursor();
    }

private:
    [[nodiscard]] Box on_screen(const Box& tiles) const { return pixels_of(tiles, area_, top_row_); }
    [[nodiscard]] Box on_screen(Spot spot) const { return on_screen(box_between(spot, spot)); }
    void frame(const Box& box, Colour colour) { draw_frame(painter_, box, colour); }

    void draw_level() {
        painter_.fill(shelf_colour);
        painter_.layer({Background::Cave, 0, on_screen(whole_level).top, true, true}, area_.right + 1,
                       area_.bottom + 1);
        painter_.panel(area_, colour::slate, 0.4);  // Dark things must stand out from it.
        for (int x = 0; x < area_.right + 1; x += tile_size)
            painter_.panel({x, area_.top, x, area_.bottom}, colour::white, 0.07);
        for (int y = area_.top; y < area_.bottom; y += tile_size)
            painter_.panel({0, y, area_.right + 1, y}, colour::white, 0.07);
        // Large monsters lie over the ground, and reach in from the row above the view.
        for (const bool monsters : {false, true})
            for (int y = std::max(top_row_ - 1, 0); y < top_row_ + ((area_.bottom + 1 - area_.top) / tile_size); ++y)
                for (int x = 0; x < level_columns; ++x) draw_square({x, y}, monsters);
    }

    void draw_square(Spot spot, bool monsters) {
        const auto at = [&](int across, int down) { return tile_at(bench_.level(), {spot.x + across, spot.y + down}); };
        const char tile = at(0, 0);
        if (tile == no_tile || (&group_of(tile) == &group_of('b')) != monsters) return;
        const Box box = on_screen(spot);
        draw_tile(painter_, tile, box.left, box.top, {at(0, -1), at(-1, 0), at(1, 0)});

        if (is_door(tile)) frame(box, colour_of(tile));
        if (!has_text(tile) || square_at(bench_.level(), spot).text.empty()) return;
        painter_.panel({box.right - 4, box.top, box.right, box.top + 4}, colour::black);
        painter_.panel({box.right - 3, box.top + 1, box.right - 1, box.top + 3}, colour::gold);
    }

    void draw_cursor() {
        if (bench_.selection) {
            painter_.panel(on_screen(*bench_.selection), selected, 0.25);
            frame(on_screen(*bench_.selection), selected);
        }
        const Box box = on_screen(bench_.cursor);
        const Tool tool = bench_.stroke ? bench_.stroke->tool : bench_.tool;
        // A finger does not hover, so the brush would pass for a tile that is there.
        const bool hovers = bench_.shell.controls().device() != Device::Touch;
        if (hovers && (tool == Tool::Paint || tool == Tool::Fill))
            draw_tile(painter_, bench_.brush, box.left, box.top, {}, 0.5);
        if (tool == Tool::Test) painter_.sprite(Sprite::StandLeft, 0, box.left + 8, box.top + 8, {.opacity = 0.8});
        if (tool == Tool::Paste) draw_clip();
        frame(grown(box, 1), colour::black);
        frame(box, tool == Tool::Erase ? alarm : colour::white);
    }

    void draw_clip() {
        const auto [left, top] = bench_.cursor;
        const Box box = on_screen(Box{left, top, left + static_cast<int>(bench_.clip.front().size()) - 1,
                                      top + static_cast<int>(bench_.clip.size()) - 1});
        painter_.panel(box, colour::night, 0.7);
        for (int y = box.top; const auto& row : bench_.clip) {
            for (int x = box.left - tile_size; const Square& square : row)
                draw_tile(painter_, square.tile, x += tile_size, y);
            y += tile_size;
        }
        frame(box, colour::gold);
    }

    Painter& painter_;
    const Bench& bench_;
    Box area_;
    int top_row_;
};

}  // namespace

Box pixels_of(const Box& tiles, const Box& area, int top_row) {
    const int top = area.top - (top_row * tile_size);
    return {tiles.left * tile_size, top + (tiles.top * tile_size), ((tiles.right + 1) * tile_size) - 1,
            top + ((tiles.bottom + 1) * tile_size) - 1};
}

void draw_frame(Painter& painter, const Box& box, Colour colour) {
    const auto [left, top, right, bottom] = box;
    for (const Box& edge : {Box{left, top, right, top}, Box{left, bottom, right, bottom}, Box{left, top, left, bottom},
                            Box{right, top, right, bottom}})
        painter.panel(edge, colour);
}

void draw_level(Painter& painter, const Bench& bench, const Box& area, int top_row) {
    LevelView(painter, bench, area, top_row).draw();
}

}  // namespace whipcrack::editor
