#pragma once

#include <SDL.h>

#include <optional>

#include "shell/input/key_layout.hpp"

namespace whipcrack {

KeyPlace place_of(SDL_Scancode scancode);

/// SDL's video must be running.
KeyLayout current_layout();

/// The Windows key code of a button of the mouse, such as SDL_BUTTON_LEFT.
std::optional<Button> button_of_mouse(int button);

}  // namespace whipcrack
