#pragma once

#include <filesystem>

#include "base/bad_input.hpp"
#include "formats/replay/replay.hpp"
#include "storage/files.hpp"
#include "storage/outputs.hpp"

namespace whipcrack {

inline Replay read_replay(const std::filesystem::path& path) {
    return parse_replay(read_file(path, replay_size_limit), path.string());
}

/// What is written must be readable. Throws BadInput.
inline std::string within_replay_limit(std::string text) {
    if (text.size() > replay_size_limit.bytes()) throw BadInput("the run", replay_size_limit.complaint());
    return text;
}

/// It replaces no file but a replay. Throws BadInput.
inline void write_replay(const std::filesystem::path& path, const Replay& replay) {
    check_output(path, FileKind::Replay);
    write_file(path, within_replay_limit(format_replay(replay)));
}

}  // namespace whipcrack
