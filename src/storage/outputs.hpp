// The rule for every file that the user names to be written: it replaces only a file of its own kind, and no input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace whipcrack {

enum class FileKind : std::uint8_t { Replay, Digest, Png, Gif, Mp4, Webm };

/// Goes by what the file holds. A save slot is not a replay here, nor is a text that has a replay among other things.
bool is_of_kind(const std::filesystem::path& file, FileKind kind);

/// Call it before the work starts. Throws BadInput if `output` cannot be written, or if it is one of `inputs`, a level,
/// a part of a pack or a file of another kind. It changes nothing.
void check_output(const std::filesystem::path& output, FileKind kind,
                  const std::vector<std::filesystem::path>& inputs = {});

/// Whether two files, which need not exist yet, would be one on a system that knows no letter case.
bool may_be_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace whipcrack
