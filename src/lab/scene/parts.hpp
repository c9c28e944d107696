// The small languages inside a scene. Whatever is wrong throws BadExpression.
#pragma once

#include <map>

#include "formats/level/level.hpp"
#include "lab/scene/scene.hpp"

namespace whipcrack {

/// Leaves `last` at `max_scene_frames` where it means the scene's last frame.
Expectation parse_expectation(std::string_view text, Memories& memories);

/// An action's name stands for the key that `keys` gives it.
Timeline parse_input(std::string_view text, const KeyBindings& keys);

/// Gives an action the key that a replay calls `button`.
void bind_key(std::string_view action, std::string_view button, KeyBindings& keys);

/// Joins the rows of a chunk for the pool of that name.
std::pair<Pool, std::string> parse_chunk(std::string_view pool, std::string_view rows);

using Legend = std::map<char, char>;

/// The tile that a legend means by a kind, or by a tile.
char tile_named(std::string_view name);

/// Sets a map in the middle of a level of brick, and gives its place in the room.
Box lay_map(std::string_view map, const Legend& legend, CustomLevel& level);

}  // namespace whipcrack
