// The game in a window. This folder is the only one that sees SDL.
#pragma once

#include "desktop/drop.hpp"
#include "shell/live_game.hpp"

namespace whipcrack {

struct DropHandlers {
    Importer importer;
    /// Makes the game afresh with the imported pack. A run under way is never restarted: it keeps its pack.
    std::function<LiveGame&()> restart;
};

/// Returns when the game is over. Throws BadInput if there is no display.
void play_in_window(LiveGame& game, bool full_screen, const DropHandlers& drops);

}  // namespace whipcrack
