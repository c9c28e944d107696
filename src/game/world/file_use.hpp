// Which of the files in reach have mattered to a run.
#pragma once

#include <set>
#include <string>

#include "game/world/content.hpp"

namespace whipcrack {

/// It only grows as a run goes on. Paths are as in GameFiles.
struct FileUse {
    std::set<std::string, std::less<>> opened;  ///< Asked for by name, whether or not they were there.
    std::set<std::string, std::less<>> shown;   ///< Named by the list of custom levels.
    int pages_listed = 0;

    bool operator==(const FileUse&) const = default;
};

/// The fewest files with which the run plays and looks the same. Where the list of custom levels had pages that were
/// never turned to, empty files with made-up names keep their number.
GameFiles files_needed(const FileUse& use, const GameFiles& in_reach);

}  // namespace whipcrack
