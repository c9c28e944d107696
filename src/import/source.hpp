// The original's files, wherever the user has them.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "content/folder/folder.hpp"

namespace whipcrack {

struct ImportSource {
    PackFile executable;
    std::map<std::string, PackFile> companions;  ///< The sounds and the licence, by their names in lower case.
    std::vector<PackFile> levels;                ///< With their paths from the `levels` folder.
    std::vector<std::string> warnings;
};

/// From an executable, a folder or a zip. Throws BadInput.
ImportSource read_source(const std::filesystem::path& path);

/// Where the original keeps a sound, from its folder.
std::string sound_file_name(std::size_t sound);

inline constexpr const char* licence_file_name = "copying.txt";

}  // namespace whipcrack
