#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// In the Mines. The Jungle doubles it, and so on.
constexpr int idol_value(Kind idol) { return idol == Kind::CrystalSkull ? 15000 : 5000; }

/// Destroys it with a flourish over `where`, and gives what it is worth.
int cash_in_idol(Play& play, Actor& idol, const Actor& where);

}  // namespace whipcrack
