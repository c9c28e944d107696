// Levels' names in a game's files. A replay holds a name as one ASCII word, so all else is escaped, as in `MY%20CAVE`.
#pragma once

#include <string>
#include <string_view>

#include "game/world/level.hpp"

namespace whipcrack {

std::string escaped_name(std::string_view name);

/// The name as its maker wrote it. What no file's name may hold, such as a slash, stays escaped.
LevelName plain_name(std::string_view escaped);

/// For a name typed in the menu, where a space is all that can need it.
LevelName with_spaces_escaped(std::string_view typed);

}  // namespace whipcrack
