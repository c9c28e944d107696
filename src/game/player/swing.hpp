#pragma once

#include "game/play.hpp"

namespace whipcrack {

inline constexpr int wind_up_frames = 3;

void start_swing(Play& play, Actor& hero);

// These take either part of a swing.

constexpr int damage_of(Kind blade) { return blade == Kind::Whip || blade == Kind::WhipPre ? 1 : 2; }
constexpr bool is_machete(Kind blade) { return blade == Kind::Slash || blade == Kind::MachetePre; }

}  // namespace whipcrack
