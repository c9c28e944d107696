#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// For a body that is down. She takes it once it has lain still on her altar for 20 frames.
void offer_to_kali(Play& play, Actor& victim, Point middle, Real worth);

}  // namespace whipcrack
