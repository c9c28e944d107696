// A custom level together with all that its doors lead to.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/content.hpp"

namespace whipcrack {

struct CustomLevel;

struct LevelChain {
    std::string first;  ///< The name to start.
    GameFiles files;
    std::vector<std::filesystem::path> sources;
    std::vector<std::string> warnings;
};

/// Reads a level, and those of its folder that it leads to, however far. Names that a replay could not hold, such as
/// ones with spaces, are changed throughout. Throws BadInput if any of the levels is broken.
LevelChain read_level_chain(const std::filesystem::path& path);
/// The same, as if the file at `path` held `level`.
LevelChain read_level_chain(const std::filesystem::path& path, const CustomLevel& level);

}  // namespace whipcrack
