// Snapshots of the run on top, in the sitting's slot. Each tells the player what it did, or throws BadInput.
#pragma once

#include <filesystem>

namespace whipcrack {

class Shell;

inline constexpr int slot_count = 9;

std::filesystem::path slot_file(Shell& shell);
void save_slot(Shell& shell);
void load_slot(Shell& shell);

}  // namespace whipcrack
