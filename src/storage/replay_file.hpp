#pragma once

#include <filesystem>

#include "formats/replay/replay.hpp"
#include "storage/files.hpp"

namespace whipcrack {

inline Replay read_replay(const std::filesystem::path& path) {
    return parse_replay(read_file(path, replay_size_limit), path.string());
}

}  // namespace whipcrack
