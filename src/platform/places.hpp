// Where a user keeps files. The folders need not exist.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace whipcrack::platform {

enum class UserFolder : std::uint8_t { Home, Downloads, Desktop, Documents };

/// Wherever the user has moved it, and in whatever language it is named.
std::optional<std::filesystem::path> user_folder(UserFolder folder);

/// The roots of the disks: `C:\` and its like, or else `/` and what is mounted for the user.
std::vector<std::filesystem::path> drives();

}  // namespace whipcrack::platform
