// Finding a level's parts among the lines of a text, which may have been pasted into a message.
#pragma once

#include <vector>

#include "formats/text/text.hpp"

namespace whipcrack {

struct LevelLayout {
    std::vector<SourceLine> before;
    /// The likeliest 32, so that a broken row still counts as a row. Fewer only if the text is too short.
    std::vector<SourceLine> rows;
    /// From the author on, with any notes.
    std::vector<SourceLine> footer;
};

LevelLayout find_level_layout(std::string_view text);
std::vector<SourceLine> lines_of(std::string_view text);

bool is_level_tile(char letter);
/// Forty tiles.
bool is_whole_row(const SourceLine& line);
/// A title's underline, which happens to be made of tiles.
bool is_ruler(const SourceLine& line);
/// Mostly tiles, and nearly as long as a row.
bool is_row_like(const SourceLine& line);

}  // namespace whipcrack
