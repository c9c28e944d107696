// Changes to a level's tiles, which keep each door's label and each sign's text with its tile.
#pragma once

#include <optional>
#include <vector>

#include "engine/math/box.hpp"
#include "formats/level/level.hpp"

namespace whipcrack::editor {

inline constexpr int level_columns = CustomLevel::width;
inline constexpr int level_rows = CustomLevel::height;
inline constexpr Box whole_level{0, 0, level_columns - 1, level_rows - 1};
inline constexpr char no_tile = '0';

/// In tiles, from the top left. So are the boxes here.
struct Spot {
    int x = 0;
    int y = 0;

    bool operator==(const Spot&) const = default;
};

struct Square {
    char tile = no_tile;
    std::string text;  ///< Of a door or a sign.
};

/// Rows of squares, cut out of a level.
using Patch = std::vector<std::vector<Square>>;

constexpr bool is_door(char tile) { return tile == '@' || tile == 'X'; }
constexpr bool has_text(char tile) { return is_door(tile) || tile == 'I'; }

constexpr bool contains(const Box& box, Spot spot) {
    return spot.x >= box.left && spot.x <= box.right && spot.y >= box.top && spot.y <= box.bottom;
}
Box box_between(Spot a, Spot b);

CustomLevel blank_level();
char tile_at(const CustomLevel& level, Spot spot);
Square square_at(const CustomLevel& level, Spot spot);
/// The first in reading order.
std::optional<Spot> find_tile(const CustomLevel& level, char tile);
/// Such as "NO EXIT". Empty if the level has both doors.
std::string missing_doors(const CustomLevel& level);
/// The level that each exit leads to, but for those that end the game.
std::vector<std::string> exit_targets(const CustomLevel& level);

void put(CustomLevel& level, Spot spot, const Square& square);
/// Each of these leaves alone a square that has the tile already, and so its text.
void paint_line(CustomLevel& level, Spot from, Spot to, char tile);
void paint_box(CustomLevel& level, const Box& box, char tile);
void flood(CustomLevel& level, Spot start, char tile);

Patch patch_of(const CustomLevel& level, const Box& box);
/// What reaches past the level's edge is left out.
void stamp(CustomLevel& level, Spot corner, const Patch& patch);

}  // namespace whipcrack::editor
