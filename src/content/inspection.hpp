// All that is wrong with a pack, where loading stops at the first fault.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whipcrack {

struct Inspection {
    std::vector<std::string> missing;    ///< Files by their names in a folder, and pools of chunks.
    std::vector<std::string> misshapen;  ///< Each as `FILE: CAUSE`.
    std::vector<std::string> unused;     ///< Files in the pack's subfolders that nothing reads, such as misspelt ones.
};

/// Throws BadInput if the folder is no pack at all, or is past a limit.
Inspection inspect_pack(const std::filesystem::path& folder);

Inspection inspect_builtin_pack();

}  // namespace whipcrack
