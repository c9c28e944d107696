// Every tile's name and look, in the palette's order.
#pragma once

#include <span>

#include "shell/desk/painter.hpp"

namespace whipcrack::editor {

inline constexpr int tile_size = 16;

struct TileGroup {
    std::string_view name;
    std::string_view tiles;
    int shelf;      ///< Which of the palette's rows it is on.
    Colour colour;  ///< On the small map.
};

std::span<const TileGroup> tile_groups();
const TileGroup& group_of(char tile);
std::string_view name_of(char tile);
/// So many places further on in the palette, going round.
char tile_after(char tile, int places);
bool is_solid(char tile);
Colour colour_of(char tile);

/// The tiles beside one, on which its look may depend.
struct Neighbours {
    char above = '\0';
    char left = '\0';
    char right = '\0';
};

/// In the square whose top left corner is given. A large monster reaches right and down from it.
void draw_tile(Canvas& canvas, char tile, int x, int y, const Neighbours& beside = {}, double opacity = 1);
/// Shrunk to a square, if it is larger.
Picture icon_of(const Pack& pack, char tile, Colour background);

}  // namespace whipcrack::editor
