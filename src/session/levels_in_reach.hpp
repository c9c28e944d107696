// A recording holds only the levels that it has used. To go on from it, the player needs his others too.
#pragma once

#include "game/world/file_use.hpp"

namespace whipcrack {

/// A run's `own` files, with as many of `others` as leave the frames that made `use` just as they were.
GameFiles with_other_levels(const GameFiles& own, const FileUse& use, bool has_shown_list, const GameFiles& others);

/// Those of `others` that the doors of `own` lead to, however many levels on.
GameFiles levels_ahead(const GameFiles& own, GameFiles others);

}  // namespace whipcrack
