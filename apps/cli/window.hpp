// What `play` and `edit` share.
#pragma once

#include <functional>

#include "cli/commands.hpp"

namespace whipcrack {

class Shell;

/// Makes a shell, lets `begin` give it a first page, and shows it in a window until it is over.
ExitStatus run_in_window(const std::optional<std::filesystem::path>& data, Pack pack, bool full_screen,
                         const std::function<void(Shell&)>& begin);

inline constexpr bool has_window = WHIPCRACK_DESKTOP != 0;

/// For when there may be no terminal to read it in. It does nothing with no display.
void show_error(const std::string& text);

}  // namespace whipcrack
