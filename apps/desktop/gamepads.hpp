// Any number of pads, plugged in at any time. One that SDL has no mapping for goes by its buttons' numbers.
#pragma once

#include <SDL.h>

#include <set>

#include "shell/input/pads.hpp"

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
    void open(int device);
    void close(SDL_JoystickID pad);
    void take_unmapped(const SDL_Event& event);
    void pass_on(Shell& shell);

    Pads pads_;
    std::set<SDL_JoystickID> unmapped_;
};

}  // namespace whipcrack
