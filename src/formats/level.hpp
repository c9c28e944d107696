// A custom level, as in a `.lvl` file. See docs/formats.md.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files.hpp"

namespace whipcrack {

inline constexpr SizeLimit level_size_limit{"a level", 1};

/// Every tile that a level may hold.
inline constexpr std::string_view level_tiles =
    "0@XI1234LPB&wlvt|x)qdi"                // nothing, doors, signs and terrain
    "bnsSKh!fFzAMmp{aUEyYHT"                // monsters
    "^<>][_+"                               // traps
    "rjk$*#O5678cCD.:uR`o/~V}-=W%Gg?(\\J";  // treasure and items

/// All of its text is Windows-1252.
struct CustomLevel {
    static constexpr std::size_t width = 40;
    static constexpr std::size_t height = 32;

    std::array<std::string, height> rows;
    std::string author = "ANONYMOUS";
    std::string music = "CAVE";
    int hearts = 4;
    int bombs = 4;
    int ropes = 4;
    std::string next_level = "NONE";
    std::vector<std::string> door_labels;  ///< One for each entrance and exit, in reading order.
    std::vector<std::string> sign_texts;   ///< One for each sign.

    bool operator==(const CustomLevel&) const = default;
};

struct ParsedLevel {
    CustomLevel level;
    std::vector<std::string> warnings;  ///< Each names the file.
};

/// Throws BadInput with `name`, the line and the cause.
ParsedLevel parse_level(std::string_view bytes, std::string_view name);

/// If there is no such file, it reads the one whose name differs only in letter case.
ParsedLevel read_level(const std::filesystem::path& path);

/// The bytes that the original's editor would save.
std::string format_level(const CustomLevel& level);

/// Where the game looks for the level of that name: `levels/name.lvl`.
std::string level_path(std::string_view name);

}  // namespace whipcrack
