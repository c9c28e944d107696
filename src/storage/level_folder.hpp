// All the custom levels of a folder, for the title's menu.
#pragma once

#include <filesystem>

#include "storage/files.hpp"
#include "storage/level_chain.hpp"

namespace whipcrack {

/// A recording holds them all, and must stay within a replay's limit even if every byte needs an escape.
inline constexpr SizeLimit level_folder_limit{"all the menu's levels together", 8};

/// The levels are as in `read_level_chain`, and `first` is empty. A level that is broken is left out, with a warning.
/// A folder that does not exist has no levels.
LevelChain read_level_folder(const std::filesystem::path& folder);

}  // namespace whipcrack
