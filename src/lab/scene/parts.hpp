// The small languages inside a scene. Whatever is wrong throws BadExpression.
#pragma once

#include <map>

#include "formats/level/level.hpp"
#include "lab/scene/scene.hpp"

namespace whipcrack {

/// Leaves `last` at `max_scene_frames` where it means the scene's last frame.
Expectation parse_expectation(std::string_view text, Memories& memories);

Timeline parse_input(std::string_view text);

using Legend = std::map<char, char>;

/// The tile that a legend means by a kind, or by a tile.
char tile_named(std::string_view name);

/// Sets a map in the middle of a level of brick, and gives its place in the room.
Box lay_map(std::string_view map, const Legend& legend, CustomLevel& level);

}  // namespace whipcrack
