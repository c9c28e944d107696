// A custom level together with all that its doors lead to.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/world/content.hpp"

namespace whipcrack {

struct CustomLevel;

struct LevelChain {
    std::string first;  ///< The name to start.
    GameFiles files;
    std::vector<std::filesystem::path> sources;
    std::vector<std::string> warnings;
};

/// Reads a level, and those of its folder that it leads to, however far. They lose their notes, and their names are
/// as `name_in_game` gives them. Throws BadInput if any of the levels is broken.
LevelChain read_level_chain(const std::filesystem::path& path);
/// The same, as if the file at `path` held `level`.
LevelChain read_level_chain(const std::filesystem::path& path, const CustomLevel& level);

/// A level under its own name, to hand to someone else.
struct NamedLevel {
    std::string file_name;  ///< Such as `my cave.lvl`.
    std::string bytes;

    bool operator==(const NamedLevel&) const = default;
};

/// The level called `first` among a game's files, and then all of them that it leads to. Empty if there is no such
/// level. Throws BadInput if one is broken.
std::vector<NamedLevel> named_levels(const GameFiles& files, std::string_view first);

}  // namespace whipcrack
