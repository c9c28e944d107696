// Levels on disk.
#pragma once

#include <filesystem>
#include <vector>

#include "formats/level/level.hpp"

namespace whipcrack {

/// If there is no such file, it reads the one whose name differs only in letter case.
ParsedLevel read_level(const std::filesystem::path& path);

/// The `.lvl` files in a folder, sorted.
std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& folder, std::error_code& error);

/// The file in that folder which a door would take for `file`, or else `file`.
std::filesystem::path namesake_of(const std::filesystem::path& file);

}  // namespace whipcrack
