// Where the user's save and levels are kept.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace whipcrack {

/// `chosen`, else WHIPCRACK_DATA_DIR, else `whipcrack` in XDG_DATA_HOME or ~/.local/share. It may not exist yet.
/// Nothing if the environment names no home.
std::optional<std::filesystem::path> find_data_folder(const std::optional<std::string>& chosen);

inline constexpr const char* no_data_folder = "there is no data folder, as HOME is not set: choose one with --data DIR";

inline std::filesystem::path save_file_in(const std::filesystem::path& folder) { return folder / "save.txt"; }
inline std::filesystem::path levels_folder_in(const std::filesystem::path& folder) { return folder / "levels"; }

}  // namespace whipcrack
