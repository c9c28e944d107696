// The folder in which every run is kept by itself, and what may be removed from it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace whipcrack {

inline std::filesystem::path recordings_folder_in(const std::filesystem::path& data) { return data / "recordings"; }

/// Why a recording is there, the most precious last.
enum class Worth : std::uint8_t {
    Recent,  ///< The game made it, under the name that it has.
    Kept,    ///< It was renamed, or came from elsewhere.
    Record,
    Win,
};

/// The comment line by which a recording tells its worth. It holds the file's name, which shows any renaming.
std::string recording_mark(const std::filesystem::path& file, Worth worth);
Worth worth_of(const std::filesystem::path& file);

/// Removes a recording that is merely recent, once it is past both limits.
void prune_recordings(const std::filesystem::path& folder);
inline constexpr int days_to_keep_recordings = 30;
inline constexpr std::uintmax_t room_for_recordings = 32U << 20U;  ///< In bytes, which the newest fill first.

}  // namespace whipcrack
