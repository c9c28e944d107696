#include "formats/level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/text.hpp"

namespace whipcrack {

ParsedLevel read_level(const std::filesystem::path& path) {
    const std::filesystem::path found = find_in_any_case(path).value_or(path);
    return parse_level(read_file(found, level_size_limit), found.string());
}

std::string format_level(const CustomLevel& level) {
    std::string text = fmt::format("{}\r\n{}\r\n{}\r\n{}\r\n{}\r\n{}\r\n{}\r\n", fmt::join(level.rows, "\r\n"),
                                   level.author, level.music, level.hearts, level.bombs, level.ropes, level.next_level);
    // With no doors, the editor runs the two counts together on one line.
    text += std::to_string(level.door_labels.size());
    if (!level.door_labels.empty()) text += fmt::format("\r\n{}\r\n", fmt::join(level.door_labels, "\r\n"));
    text += std::to_string(level.sign_texts.size());
    if (!level.sign_texts.empty()) text += fmt::format("\r\n{}", fmt::join(level.sign_texts, "\r\n"));
    return text;
}

std::string level_path(std::string_view name) { return fmt::format("levels/{}.lvl", lower_case(name)); }

}  // namespace whipcrack
