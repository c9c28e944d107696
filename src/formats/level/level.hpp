// A custom level, as in a `.lvl` file. See docs/formats.md.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/size_limit.hpp"

namespace whipcrack {

inline constexpr SizeLimit level_size_limit{"a level", 1};

/// Every tile that a level may hold.
const std::string& level_tiles();

/// The game plays the first for any other name.
inline constexpr auto level_tunes = std::to_array<std::string_view>({"CAVE", "LUSH", "ICE", "TEMPLE", "BOSS"});

/// All of its text is UTF-8.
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
    /// The lines that the game does not read: a title before the grid, and all after the footer.
    std::vector<std::string> notes;
    /// How the file spelled the hearts, bombs and ropes, if not as whole numbers. Each holds while it means the same.
    std::array<std::string, 3> supply_spellings;

    bool operator==(const CustomLevel&) const = default;
};

struct ParsedLevel {
    CustomLevel level;
    std::vector<std::string> warnings;  ///< Each names the file.
};

/// Throws BadInput with `name`, the line and the cause.
ParsedLevel parse_level(std::string_view bytes, std::string_view name);

/// The bytes to save, which the original reads: laid out as by its editor, with any notes after the footer. They are
/// Windows-1252, or UTF-8 if that would lose a letter.
std::string format_level(const CustomLevel& level);
/// The same in UTF-8 with LF line ends, to paste into a message.
std::string level_as_text(const CustomLevel& level);

/// A footer's number as the original reads it, where a blank is 0.
std::optional<double> footer_number(std::string_view text);
/// How many hearts, bombs or ropes such a number gives, before the game's own limits.
int supply_from(double number);

/// Whether the name ends in `.lvl`, in any letter case.
bool has_level_ending(const std::filesystem::path& file);

/// Where the game looks for the level of that name: `levels/name.lvl`.
std::string level_path(std::string_view name);

}  // namespace whipcrack
