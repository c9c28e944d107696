// Bullets, and the flies that a Tomb Lord spits.
#pragma once

#include "game/core/state.hpp"

namespace whipcrack {

struct Shot : Entity {
    static constexpr auto families = std::to_array({Kind::Bullet, Kind::Fly});

    bool spares_monsters = false;
};

}  // namespace whipcrack
