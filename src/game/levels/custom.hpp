// Levels from `.lvl` files, read as the original reads them.
#pragma once

#include <string_view>

#include "game/core/play.hpp"

namespace whipcrack {

/// Builds the level and lets the player in. Says whether there is a file of that name.
bool load_custom_level(Play& play, LevelName name);

/// As the menu gives them: one that the level does not state is 0.
void take_level_supplies(Play& play, std::string_view name);

/// Gives him the level's hearts, bombs and ropes, and asks for its room.
void prepare_custom_level(Play& play, std::string_view name);

/// The file of a level by that name, or nothing if there is none.
std::string_view level_text(const Play& play, std::string_view name);

/// The letter that a level has for a kind, or 0.
char tile_for(Kind kind);

/// Kind::None for an empty or unknown one.
Kind kind_of_tile(char tile);

/// Builds one tile of a level. Null for an empty or unknown one.
Body* place_custom_tile(Play& play, char tile, int x, int y);

}  // namespace whipcrack
