// The original's `levels` folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/folder/folder.hpp"

namespace whipcrack {

/// Copies levels, whose paths are from the original's folder of them, to the user's `folder`. One whose name is taken
/// by another level gets a number. Says how many were not there yet. Throws BadInput.
int copy_levels(const std::vector<PackFile>& levels, const std::filesystem::path& folder,
                std::vector<std::string>& warnings);

}  // namespace whipcrack
