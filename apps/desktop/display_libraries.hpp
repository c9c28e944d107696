// SDL loads a desktop's libraries as it runs. Without one it finds no display, or on Wayland it may crash.
#pragma once

#include <optional>
#include <string>

namespace whipcrack {

/// For when SDL has found none.
std::string why_no_display();

/// For before SDL starts, which on Wayland needs the keyboard's library at once.
std::optional<std::string> what_bars_starting();

/// For when SDL has chosen Wayland.
std::optional<std::string> what_wayland_lacks();

}  // namespace whipcrack
