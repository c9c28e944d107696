// All that is wrong with a pack, where loading stops at the first fault.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whipcrack {

struct Inspection {
    struct Shadowed {
        std::string file;
        std::string winner;  ///< The file that is read in its place.
    };

    std::vector<std::string> missing;    ///< Files and pools of chunks. Only the built-in pack needs them all.
    std::vector<std::string> misshapen;  ///< Each as `FILE: CAUSE`.
    std::vector<Shadowed> shadowed;
    std::vector<std::string> unused;  ///< Files in the pack's subfolders that nothing reads, such as misspelt ones.
    int borrowed = 0;                 ///< How many files and pools it leaves to the built-in pack.
};

/// Throws BadInput if the folder is no pack at all, or is past a limit.
Inspection inspect_pack(const std::filesystem::path& folder);

Inspection inspect_builtin_pack();

}  // namespace whipcrack
