// Any number of pads, by SDL's standard mappings, plugged in at any time.
#pragma once

#include <SDL.h>

#include "shell/pads.hpp"

namespace whipcrack {

class Shell;

class Gamepads {
public:
    /// SDL must be running, and closes the pads as it stops.
    Gamepads();

    /// Whether the event was a pad's.
    bool take(const SDL_Event& event, Shell& shell);
    void tick(Shell& shell);

private:
    void pass_on(Shell& shell);

    Pads pads_;
};

}  // namespace whipcrack
