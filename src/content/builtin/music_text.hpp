// The text formats of instruments and scores, which docs/music.md describes. Both throw BadInput.
#pragma once

#include <map>
#include <string_view>

#include "content/sound/music.hpp"
#include "content/text.hpp"

namespace whipcrack {

/// The names point into the file's text.
using Instruments = std::map<std::string_view, Recipe>;

Instruments parse_instruments(const TextFile& file);

/// Adds what the file defines, and refuses what is there already.
void parse_music(const TextFile& file, const Instruments& instruments, std::map<Sound, Score>& scores);

}  // namespace whipcrack
