// What the player can keep of the run on top. Each tells him where it went, or throws BadInput.
#pragma once

#include <filesystem>

#include "content/pack.hpp"

namespace whipcrack {

class Shell;

inline constexpr int slot_count = 9;

/// Writes a dated file in that folder of the data folder, and hands it to the user.
void deliver(Shell& shell, const char* folder, const char* ending, std::string_view bytes);

void save_screenshot(Shell& shell, const Picture& picture);
/// The last ten seconds as a GIF, which is made while play goes on.
void save_clip(Shell& shell);
void save_replay(Shell& shell);

/// These use the sitting's slot.
std::filesystem::path slot_file(Shell& shell);
void save_slot(Shell& shell);
void load_slot(Shell& shell);

}  // namespace whipcrack
