// What the original keeps in its folder: its executable, stats.txt, settings.cfg, keys.cfg and gamepad.cfg.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/save/save.hpp"

namespace whipcrack {

/// The parts of a save that some of those files held.
struct OriginalFiles {
    std::vector<std::filesystem::path> sources;
    std::optional<Totals> totals;
    std::optional<Settings> settings;
    std::optional<KeyBindings> keys;
    std::optional<decltype(Save::gamepad)> gamepad;

    /// Replaces those parts, so doing it twice changes nothing more.
    void put_into(Save& save) const;
};

inline constexpr std::string_view original_executable_name = "spelunky.exe";

/// In the folder, or in one of its own, as unpacking the zip leaves it. Throws BadInput if the folder cannot be read.
std::optional<std::filesystem::path> find_original_executable(const std::filesystem::path& folder);

/// Reads one of the files, or all that lie in a folder or beside the executable.
/// Throws BadInput if there is none, or if any is broken.
OriginalFiles read_original_files(const std::filesystem::path& path);

/// Throws BadInput with `name`, the line and the cause.
Totals parse_original_stats(std::string_view bytes, std::string_view name);

}  // namespace whipcrack
