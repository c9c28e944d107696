// Makes a content pack from the user's copy of Spelunky Classic 1.1. It reads data only, and runs nothing.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "storage/pack_library.hpp"

namespace whipcrack {

struct Imported {
    std::string name;
    std::filesystem::path folder;
    std::vector<std::string> warnings;
    int new_levels = 0;  ///< Copied from the original's `levels` folder to the user's.
};

/// `source` is the executable, its folder or a zip of that. The pack goes to `to`, or else among the library's own,
/// and becomes the default. What an earlier import or the user has put there is kept. Throws BadInput, and then leaves
/// nothing half written. With no `to`, it takes a zipped pack as well.
Imported import_original(const std::filesystem::path& source, const std::optional<std::filesystem::path>& to,
                         const PackLibrary& library, const Progress& progress);

}  // namespace whipcrack
