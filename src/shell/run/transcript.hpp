// The files that follow a run as it is played: its recordings and its digest.
#pragma once

#include <functional>

#include "shell/recorder.hpp"
#include "shell/session.hpp"

namespace whipcrack {

struct TranscriptFiles {
    std::optional<std::filesystem::path> record_to;
    std::optional<std::filesystem::path> digest_to;
};

class Transcript {
public:
    /// Checks that the files can be written, but leaves them alone. The pack must outlive this.
    Transcript(const Pack& pack, TranscriptFiles files);

    /// Writes the files afresh, with the run's first `frames`.
    void restart(const Replay& run, int frames);
    void add_frame(Input input);

    [[nodiscard]] int frames() const { return frames_; }
    /// Whether a file stopped short of the run's end. The user has been told why.
    [[nodiscard]] bool lost_output() const { return lost_output_; }

private:
    [[nodiscard]] std::string digest() const;
    void write_or_give_up(std::optional<std::filesystem::path>& file, const std::function<void()>& write);

    const Pack* pack_;
    TranscriptFiles files_;
    std::optional<Recorder> recorder_;
    std::optional<Session> follower_;  ///< The digest's own world, as the game's may be wound elsewhere.
    std::optional<GrowingFile> digest_file_;
    int frames_ = 0;
    bool lost_output_ = false;
};

}  // namespace whipcrack
