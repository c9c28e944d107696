// What the operating system knows of the user and the program. All text is UTF-8, on every system.
#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>

namespace whipcrack::platform {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

#ifdef __APPLE__
inline constexpr bool is_macos = true;
#else
inline constexpr bool is_macos = false;
#endif

/// Nothing if the variable is not set, or is empty.
std::optional<std::string> environment(const std::string& name);
/// With no value, it removes the variable.
void set_environment(const std::string& name, const std::optional<std::string>& value);

/// Where programs keep a user's data: %APPDATA%, ~/Library/Application Support, or XDG_DATA_HOME or ~/.local/share.
std::optional<std::filesystem::path> user_data_folder();

/// The folder that holds the running program. Nothing in a browser.
std::optional<std::filesystem::path> program_folder();

std::tm local_time(std::time_t time);
std::tm utc_time(std::time_t time);

std::int64_t process_id();

}  // namespace whipcrack::platform
