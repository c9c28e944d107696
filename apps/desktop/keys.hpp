#pragma once

#include <SDL.h>

#include <optional>

#include "engine/input.hpp"

namespace whipcrack {

/// The Windows virtual key code. As on Windows, letters follow the keyboard's layout, unless it has no Latin ones.
std::optional<Button> button_of(const SDL_Keysym& key);

/// The same for a button of the mouse, such as SDL_BUTTON_LEFT.
std::optional<Button> button_of_mouse(int button);

/// Keys that begin shortcuts such as Alt+Tab and Alt+Enter.
bool is_for_the_desktop(const SDL_Keysym& key);

}  // namespace whipcrack
