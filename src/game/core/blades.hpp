// The two parts of a swing: a wind-up behind the player, and a crack ahead.
#pragma once

#include "catalog/kind.hpp"

namespace whipcrack {

inline constexpr int wind_up_frames = 3;

constexpr int damage_of(Kind blade) { return blade == Kind::Whip || blade == Kind::WindUp ? 1 : 2; }
constexpr bool is_machete(Kind blade) { return blade == Kind::Slash || blade == Kind::MacheteWindUp; }

}  // namespace whipcrack
