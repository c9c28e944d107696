// Jars and skulls, which shatter on a hard knock. Unlike other items they move even off the screen.
#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

struct Breakable : Item {
    static constexpr auto families = std::to_array({Kind::Jar, Kind::Skull});

    bool shatters = true;  ///< When it is destroyed, as against put away.
};

}  // namespace whipcrack
