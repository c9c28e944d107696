#include "formats/level/level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/text/text.hpp"
#include "game/levels/custom.hpp"

namespace whipcrack {
namespace {

std::string joined_lines(const CustomLevel& level, std::string_view line_end) {
    std::vector<std::string> lines(level.rows.begin(), level.rows.end());
    lines.insert(lines.end(), {level.author, level.music});
    for (std::size_t index = 0; const int amount : {level.hearts, level.bombs, level.ropes}) {
        const std::string& spelling = level.supply_spellings[index++];
        const auto spelled = parse_number<double>(spelling);
        lines.push_back(spelled && supply_from(*spelled) == amount ? spelling : std::to_string(amount));
    }
    lines.push_back(level.next_level);
    // With no doors, the original's editor runs the two counts together, and then its own loader loses the signs.
    for (const auto* texts : {&level.door_labels, &level.sign_texts}) {
        lines.push_back(std::to_string(texts->size()));
        lines.insert(lines.end(), texts->begin(), texts->end());
    }
    if (!level.notes.empty()) lines.emplace_back();
    lines.insert(lines.end(), level.notes.begin(), level.notes.end());

    std::string text;
    for (const std::string& line : lines) text.append(line).append(line_end);
    text.resize(text.size() - line_end.size());
    return text;
}

}  // namespace

const std::string& level_tiles() {
    static const std::string tiles = [] {
        std::string known = "0";
        for (char tile = '!'; tile <= '~'; ++tile)
            if (kind_of_tile(tile) != Kind::None) known += tile;
        return known;
    }();
    return tiles;
}

std::string format_level(const CustomLevel& level) {
    const std::string text = joined_lines(level, "\r\n");
    const std::string narrow = to_windows_1252(text).bytes;
    // A few texts in Windows-1252 are also sound UTF-8, and would be read as that.
    const bool reads_back = from_windows_1252(narrow) == text && !is_utf8(narrow);
    return reads_back ? narrow : text;
}

std::string level_as_text(const CustomLevel& level) { return joined_lines(level, "\n") + '\n'; }

std::optional<double> footer_number(std::string_view text) { return text.empty() ? 0.0 : parse_number<double>(text); }

int supply_from(double number) {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<double>(std::floor(number), Limits::min(), Limits::max()));
}

bool has_level_ending(const std::filesystem::path& file) { return lower_case(file.extension().string()) == ".lvl"; }

std::string level_path(std::string_view name) { return fmt::format("levels/{}.lvl", lower_case(name)); }

}  // namespace whipcrack
