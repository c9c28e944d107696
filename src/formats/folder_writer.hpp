#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "content/folder/folder.hpp"

namespace whipcrack {

enum class OldFiles : std::uint8_t {
    Protect,  ///< Refuse a folder that holds anything but some of these very files.
    Replace,
};

/// Makes `folder` hold just these files. They are drafted in a hidden folder first, so a failure leaves it as it was.
/// Throws BadInput.
void write_folder(const std::filesystem::path& folder, std::span<const PackFile> files, OldFiles old_files);

}  // namespace whipcrack
