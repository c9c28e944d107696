#pragma once

#include "game/play.hpp"

namespace whipcrack {

/// Up and attack open a chest or crate that he stands at.
void open_containers(Play& play, Actor& hero);

}  // namespace whipcrack
