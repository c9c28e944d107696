#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>

#include "content/folder/folder.hpp"

namespace whipcrack {

enum class OldFiles : std::uint8_t {
    Protect,  ///< Refuse a folder that holds anything but some of these very files.
    Replace,  ///< They all go.
    Keep,     ///< They stay, unless a new file has their name or they are stale.
};

/// It is given a path from the folder, with forward slashes.
using StaleTest = std::function<bool(const std::string& name)>;

/// Makes `folder` hold these files. They are drafted in a hidden folder first, so that a failure leaves it as it was,
/// and a folder that is replaced is the old or the new one whenever the program dies. Throws BadInput.
void write_folder(const std::filesystem::path& folder, std::span<const PackFile> files, OldFiles old_files,
                  const StaleTest& is_stale = {});

/// Whether `OldFiles::Protect` would refuse it. Throws BadInput.
bool holds_other_files(const std::filesystem::path& folder, std::span<const PackFile> files);

/// Where the system cannot swap two folders in one step, a kill can leave the old one under a hidden name. This puts
/// back any such folder in `parent`. Call it before looking there.
void finish_replacing(const std::filesystem::path& parent);

}  // namespace whipcrack
