// The game in a window. This folder is the only one that sees SDL.
#pragma once

#include "shell/live_game.hpp"

namespace whipcrack {

/// Returns when the game is over. Throws BadInput if there is no display.
void play_in_window(LiveGame& game, bool full_screen);

}  // namespace whipcrack
