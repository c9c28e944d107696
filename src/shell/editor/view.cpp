#include "shell/editor/view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shell/editor/layout.hpp"
#include "shell/shell.hpp"

namespace whipcrack::editor {

namespace {

constexpr Colour shelf_colour = rgb(44, 38, 54);
constexpr Colour faded = rgb(112, 104, 128);
constexpr Colour alarm = rgb(255, 112, 96);
constexpr Colour selected = rgb(96, 200, 255);

constexpr Box grown(const Box& box, int by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }

std::string shortened(const std::string& text, std::size_t most) {
    return text.size() > most ? text.substr(0, most - 3) + "..." : text;
}

class BenchView {
public:
    BenchView(const Bench& bench, std::optional<Position> pointer, Picture& picture)
        : bench_(bench),
          picture_(picture),
          painter_(bench.shell.pack(), picture),
          pointed_button_(pointer ? button_at(pointer->x, pointer->y) : nullptr),
          pointed_tile_(pointer ? palette_tile_at(pointer->x, pointer->y) : std::nullopt) {}

    void draw() {
        draw_level();
        draw_cursor();
        painter_.panel({0, 0, page_width, level_view.top - 1}, colour::night);
        painter_.panel({0, level_view.bottom + 1, page_width, page_height}, colour::night);
        draw_toolbar();
        draw_status();
        draw_map();
        draw_palette();
    }

private:
    [[nodiscard]] Box on_screen(const Box& tiles) const {
        const int top = level_view.top - (bench_.top_row * tile_size);
        return {tiles.left * tile_size, top + (tiles.top * tile_size), ((tiles.right + 1) * tile_size) - 1,
                top + ((tiles.bottom + 1) * tile_size) - 1};
    }
    [[nodiscard]] Box on_screen(Spot spot) const { return on_screen(box_between(spot, spot)); }

    void frame(const Box& box, Colour colour) {
        const auto [left, top, right, bottom] = box;
        for (const Box& edge : {Box{left, top, right, top}, Box{left, bottom, right, bottom},
                                Box{left, top, left, bottom}, Box{right, top, right, bottom}})
            painter_.panel(edge, colour);
    }

    /// Centred over `box` as far as the screen allows, or under it at the top.
    void tag_near(const Box& box, std::string_view text) {
        const int left = std::clamp((box.left + box.right - width_of(text)) / 2, 3, page_width - 3 - width_of(text));
        painter_.tag(left, box.top < level_view.top + tile_size ? box.bottom + 5 : box.top - 11, text, colour::gold);
    }

    void draw_level() {
        painter_.fill(shelf_colour);
        painter_.layer({Background::Cave, 0, on_screen(whole_level).top, true, true}, page_width,
                       level_view.bottom + 1);
        painter_.panel(level_view, colour::slate, 0.4);  // Dark things must stand out from it.
        for (int x = 0; x < page_width; x += tile_size)
            painter_.panel({x, level_view.top, x, level_view.bottom}, colour::white, 0.07);
        for (int y = level_view.top; y < level_view.bottom; y += tile_size)
            painter_.panel({0, y, page_width, y}, colour::white, 0.07);
        // Large monsters lie over the ground, and reach in from the row above the view.
        for (const bool monsters : {false, true})
            for (int y = std::max(bench_.top_row - 1, 0); y < bench_.top_row + rows_in_view; ++y)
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
        if (tool == Tool::Paint || tool == Tool::Fill) draw_tile(painter_, bench_.brush, box.left, box.top, {}, 0.5);
        if (tool == Tool::Test) painter_.sprite(Sprite::StandLeft, 0, box.left + 8, box.top + 8, {.opacity = 0.8});
        if (tool == Tool::Paste) draw_clip();
        frame(grown(box, 1), colour::black);
        frame(box, tool == Tool::Erase ? alarm : colour::white);
        if (const std::string text = square_at(bench_.level(), bench_.cursor).text; !text.empty())
            tag_near(box, shortened(text, 2 * longest_text));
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

    void draw_toolbar() {
        for (const ToolButton& button : tool_buttons()) {
            const Box box = box_of(button);
            const bool is_lit = button.tool == bench_.tool;
            const bool is_idle = button.is_of_use != nullptr && !button.is_of_use(bench_);
            painter_.panel(box, is_lit || &button == pointed_button_ ? colour::slate : shelf_colour);
            if (is_lit) frame(box, colour::gold);
            painter_.write(box.left + 4, box.top + 4, button.label,
                           is_lit    ? colour::gold
                           : is_idle ? faded
                                     : colour::white);
        }
    }

    [[nodiscard]] std::string hint() const {
        if (pointed_button_ != nullptr) return fmt::format("{}: {}", pointed_button_->keys, pointed_button_->hint);
        const char tile = tile_at(bench_.level(), bench_.cursor);
        if (has_text(tile) && bench_.tool == Tool::Paint)
            return is_door(tile) ? "T, OR THE TEXT TOOL, LABELS THIS DOOR" : "T, OR THE TEXT TOOL, WRITES ON THIS SIGN";
        return fmt::format("{}. F1: HELP", button_of(bench_.tool).hint);
    }

    void draw_status() {
        constexpr int first = level_view.bottom + 4;
        constexpr int second = first + 12;
        const auto write_right = [&](int y, std::string_view text, Colour colour) {
            painter_.write(page_width - 4 - width_of(text), y, text, colour);
        };
        painter_.panel({0, level_view.bottom + 1, page_width, second + 10}, shelf_colour);
        painter_.write(4, first, name_of(bench_.brush), colour::gold);
        const auto [x, y] = bench_.cursor;
        const auto& box = bench_.selection;
        painter_.write(
            156, first,
            fmt::format("{:>2},{:<2} {}", x + 1, y + 1,
                        box ? fmt::format("{} BY {} SELECTED", box->right - box->left + 1, box->bottom - box->top + 1)
                            : std::string(name_of(tile_at(bench_.level(), bench_.cursor)))));
        const bool is_changed = bench_.document.is_changed();
        write_right(first, shortened(bench_.document.home().name(), 24) + (is_changed ? " (UNSAVED)" : ""),
                    is_changed ? colour::gold : colour::white);
        painter_.write(4, second, hint(), colour::grey);
        write_right(second, missing_doors(bench_.level()), alarm);
    }

    void draw_map() {
        painter_.write(small_map.left, palette_box(no_tile).top - 10, "MAP", colour::grey);
        frame(grown(small_map, 1), colour::slate);
        const auto on_map = [](const Box& tiles) {
            return Box{small_map.left + (tiles.left * map_scale), small_map.top + (tiles.top * map_scale),
                       small_map.left + ((tiles.right + 1) * map_scale) - 1,
                       small_map.top + ((tiles.bottom + 1) * map_scale) - 1};
        };
        for (int y = 0; y < level_rows; ++y)
            for (int x = 0; x < level_columns; ++x)
                painter_.panel(on_map({x, y, x, y}), colour_of(tile_at(bench_.level(), {x, y})));
        frame(grown(on_map({0, bench_.top_row, whole_level.right, bench_.top_row + rows_in_view - 1}), 1),
              colour::gold);
    }

    void draw_palette() {
        for (const TileGroup& group : tile_groups()) {
            const Box first = palette_box(group.tiles.front());
            painter_.write(first.left + 1, first.top - 10, group.name, colour::grey);
            for (const char tile : group.tiles) draw_icon(tile);
        }
        if (pointed_tile_) frame(palette_box(*pointed_tile_), colour::white);
        frame(palette_box(bench_.brush), colour::gold);
        frame(grown(palette_box(bench_.brush), 1), colour::gold);
        if (pointed_tile_) tag_near(palette_box(*pointed_tile_), name_of(*pointed_tile_));
    }

    void draw_icon(char tile) {
        const Box box = grown(palette_box(tile), -1);
        const Picture icon = icon_of(bench_.shell.pack(), tile, colour::slate);
        for (int y = 0; y < tile_size; ++y)
            std::copy_n(icon.pixels.begin() + (y * tile_size), tile_size,
                        picture_.pixels.begin() + ((box.top + y) * page_width) + box.left);
    }

    const Bench& bench_;
    Picture& picture_;
    Painter painter_;
    const ToolButton* pointed_button_;
    std::optional<char> pointed_tile_;
};

}  // namespace

void draw_bench(const Bench& bench, std::optional<Position> pointer, Picture& picture) {
    picture.width = page_width;
    picture.height = page_height;
    picture.pixels.resize(std::size_t{page_width} * page_height);
    BenchView(bench, pointer, picture).draw();
}

}  // namespace whipcrack::editor
