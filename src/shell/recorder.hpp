// Writes a run down as it is played.
#pragma once

#include <filesystem>

#include "formats/files.hpp"
#include "formats/replay.hpp"

namespace whipcrack {

/// After every call the file is a whole replay of the frames so far. Failures throw BadInput and leave it so.
class Recorder {
public:
    /// Replaces any file of that name with the run's first `frames`.
    Recorder(const std::filesystem::path& path, const Replay& run, int frames = 0);

    void add_frame(Input input);

private:
    std::filesystem::path path_;
    GrowingFile file_;
    int frames_ = 0;
};

}  // namespace whipcrack
