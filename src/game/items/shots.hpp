// Bullets, and the flies that a Tomb Lord spits.
#pragma once

#include "game/core/state.hpp"

namespace whipcrack {

struct Shot : Entity {
    static constexpr std::array families{Kind::Bullet, Kind::Fly};

    bool spares_monsters = false;
};

}  // namespace whipcrack
