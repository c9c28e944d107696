// Where the user's save and levels are kept.
#pragma once

#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace whipcrack {

/// `chosen`, else WHIPCRACK_DATA_DIR, else `whipcrack` in the user's data folder. It may not exist yet.
/// Nothing if the environment names no home.
std::optional<std::filesystem::path> find_data_folder(const std::optional<std::string>& chosen);

inline constexpr const char* no_data_folder =
    "there is no data folder, as the user has no home folder: choose one with --data DIR";

inline std::filesystem::path save_file_in(const std::filesystem::path& folder) { return folder / "save.txt"; }
inline std::filesystem::path levels_folder_in(const std::filesystem::path& folder) { return folder / "levels"; }

inline std::filesystem::path preferences_file_in(const std::filesystem::path& folder) {
    return folder / "preferences.txt";
}

/// Makes the folder if need be. Throws BadInput.
std::filesystem::path made_folder(const std::filesystem::path& folder);

/// Writes a new file in the folder, which it makes, named by the local time: 2009-09-01-183000.txt. Throws BadInput.
std::filesystem::path write_dated_file(const std::filesystem::path& folder, std::time_t now, const std::string& ending,
                                       std::string_view bytes);

/// Writes `bytes` as a new file beside this one: for run.txt, run.earlier-1.txt or the next number. Throws BadInput.
std::filesystem::path write_aside(const std::filesystem::path& file, std::string_view bytes);
/// Gives the file such a name, unless it is missing or empty. A link stays, and what it leads to is moved.
void move_aside(const std::filesystem::path& file);

/// The folder's files that have such an ending, the last written first.
std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder, const std::string& ending);

}  // namespace whipcrack
