// How players know each kind: its name, its group and its worth.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lab/facts/arena.hpp"

namespace whipcrack {

/// Such as "Giant Spider".
std::string familiar_name(Kind kind);

/// "monster", "item", "treasure", "trap", "character" or "other".
std::string_view group_of(Kind kind);

/// What he is paid for one in that area, found by having him collect it.
std::optional<int> worth_of(Arena& arena, Kind kind, Area area);

}  // namespace whipcrack
