// Where things are on the editor's screen, in its own pixels.
#pragma once

#include "shell/editor/commands.hpp"
#include "shell/editor/palette.hpp"

namespace whipcrack::editor {

inline constexpr int page_width = 640;
inline constexpr int page_height = 480;
/// Pixels to each of those that pointer events count in.
inline constexpr int page_scale = 2;

inline constexpr Box level_view{0, 18, page_width - 1, 18 + (rows_in_view * tile_size) - 1};
inline constexpr int map_scale = 2;
inline constexpr Box small_map{556, 404, 556 + (level_columns * map_scale) - 1, 404 + (level_rows * map_scale) - 1};

/// To at most so many letters, ending in dots if any are left out.
std::string shortened(std::string_view text, std::size_t most);

Box box_of(const ToolButton& button);
/// With a margin around its picture.
Box palette_box(char tile);
/// Null, or nothing, if there is none there.
const ToolButton* button_at(double x, double y);
std::optional<char> palette_tile_at(double x, double y);
/// The nearest on the palette's row below, or above for -1, going round.
char tile_on_next_shelf(char tile, int step);

}  // namespace whipcrack::editor
