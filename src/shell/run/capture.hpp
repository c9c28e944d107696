// What the player can keep of the run on top. Each tells him where it went, or throws BadInput.
#pragma once

#include <string_view>

#include "content/pack.hpp"

namespace whipcrack {

class Shell;

/// Writes a dated file in that folder of the data folder, and hands it to the user.
void deliver(Shell& shell, const char* folder, const char* ending, std::string_view bytes);

void save_screenshot(Shell& shell, const Picture& picture);
/// The last ten seconds as a GIF, which is made while play goes on.
void save_clip(Shell& shell);
void save_replay(Shell& shell);

}  // namespace whipcrack
