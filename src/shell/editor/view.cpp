#include "shell/editor/view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shell/editor/layout.hpp"
#include "shell/editor/level_view.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

class BenchView {
public:
    BenchView(const Bench& bench, std::optional<Position> pointer, Picture& picture)
        : bench_(bench),
          picture_(picture),
          painter_(bench.shell.pack(), picture),
          pointed_button_(pointer ? button_at(pointer->x, pointer->y) : nullptr),
          pointed_tile_(pointer ? palette_tile_at(pointer->x, pointer->y) : std::nullopt) {}

    void draw() {
        draw_level(painter_, bench_, level_view, bench_.top_row);
        draw_text_at_cursor();
        painter_.panel({0, 0, page_width, level_view.top - 1}, colour::night);
        painter_.panel({0, level_view.bottom + 1, page_width, page_height}, colour::night);
        draw_toolbar();
        draw_status();
        draw_map();
        draw_palette();
    }

private:
    [[nodiscard]] Box place_of(Spot spot) const {
        return pixels_of(box_between(spot, spot), level_view, bench_.top_row);
    }
    void frame(const Box& box, Colour colour) { draw_frame(painter_, box, colour); }

    /// Centred over `box` as far as the screen allows, or under it at the top.
    void tag_near(const Box& box, std::string_view text) {
        const int left = std::clamp((box.left + box.right - width_of(text)) / 2, 3, page_width - 3 - width_of(text));
        painter_.tag(left, box.top < level_view.top + tile_size ? box.bottom + 5 : box.top - 11, text, colour::gold);
    }

    void draw_text_at_cursor() {
        if (const std::string text = square_at(bench_.level(), bench_.cursor).text; !text.empty())
            tag_near(place_of(bench_.cursor), shortened(text, 2 * longest_text));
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
        if (pointed_button_ != nullptr) {
            const std::string keys = keys_of(bench_, *pointed_button_);
            return fmt::format("{}{}{}", keys, keys.empty() ? "" : ": ", pointed_button_->hint);
        }
        const Controls& controls = bench_.shell.controls();
        const bool by_pad = controls.device() == Device::Pad;
        const char tile = tile_at(bench_.level(), bench_.cursor);
        if (has_text(tile) && bench_.tool == Tool::Paint)
            return fmt::format("{} {}", by_pad ? "THE TEXT TOOL" : "T, OR THE TEXT TOOL,",
                               is_door(tile) ? "LABELS THIS DOOR" : "WRITES ON THIS SIGN");
        if (!by_pad) return fmt::format("{}. F1: HELP", button_of(bench_.tool).hint);
        return fmt::format("{}: USE THE TOOL. {}: NEXT TOOL. {}: MENU", controls.name_of(PadButton::South),
                           controls.name_of(PadButton::North), controls.name_of(PadButton::Back));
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
