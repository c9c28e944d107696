// The level with its cursor and selection, as both of the editor's screens show it, and their common colours.
#pragma once

#include "engine/store/geometry.hpp"
#include "shell/desk/painter.hpp"
#include "shell/editor/bench.hpp"

namespace whipcrack::editor {

inline constexpr Colour shelf_colour = rgb(44, 38, 54);
inline constexpr Colour faded = rgb(112, 104, 128);
inline constexpr Colour alarm = rgb(255, 112, 96);

void draw_frame(Painter& painter, const Box& box, Colour colour);

/// `area` is as wide as the level, and starts with its `top_row`. This paints past its top and bottom.
void draw_level(Painter& painter, const Bench& bench, const Box& area, int top_row);
/// Where that draws these tiles.
Box pixels_of(const Box& tiles, const Box& area, int top_row);

}  // namespace whipcrack::editor
