#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

struct Idol : Item {
    static constexpr auto families = std::to_array({Kind::GoldIdol});

    bool trapped = true;
};

/// In the Mines. The Jungle doubles it, and so on.
constexpr int idol_value(Kind idol) { return idol == Kind::CrystalSkull ? 15000 : 5000; }

/// Destroys it with a flourish over `where`, and gives what it is worth.
int cash_in_idol(Play& play, Entity& idol, const Entity& where);

}  // namespace whipcrack
