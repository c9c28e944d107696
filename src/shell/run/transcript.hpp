// The files that the user named to follow his play: a recording and a digest.
#pragma once

#include <functional>

#include "shell/run/recorder.hpp"
#include "storage/files.hpp"

namespace whipcrack {

struct TranscriptFiles {
    std::optional<std::filesystem::path> record_to;
    std::optional<std::filesystem::path> digest_to;
};

/// It outlasts runs, and holds one of them at a time.
class Transcript {
public:
    /// Tells a run whether the files still hold it.
    using Ticket = int;

    /// Checks that the files can be written, but leaves them alone.
    explicit Transcript(const TranscriptFiles& files);

    /// The files are for another run from now on. The recording of the last is kept aside, unless it reached no level
    /// or the new one is a `sequel`, such as a slot, with the same start.
    Ticket turn_to(const Tape& tape, bool sequel);
    [[nodiscard]] bool follows(Ticket ticket) const { return ticket == ticket_; }
    [[nodiscard]] bool has_reached_a_level() const { return has_reached_a_level_; }

    /// Writes the files afresh, with the tape's first `frames`.
    void rewrite(const Tape& tape, int frames);
    /// Adds the frames up to where the tape stands.
    void catch_up(const Tape& tape);

    /// Whether a file stopped short of the run's end. The user has been told why.
    [[nodiscard]] bool lost_output() const { return lost_output_; }

private:
    [[nodiscard]] std::string digest_line_now() const;
    [[nodiscard]] std::string digest_lines_to(const Tape& tape, int frames);
    template <class File>
    void write_or_give_up(std::optional<File>& file, const std::function<void()>& write);

    std::optional<Recorder> recorder_;
    std::optional<std::filesystem::path> digest_to_;
    std::optional<Session> follower_;  ///< The digest's own world, as the game's may be wound elsewhere.
    std::optional<GrowingFile> digest_file_;
    Setup setup_;
    Ticket ticket_ = 0;
    int frames_ = 0;
    bool has_reached_a_level_ = false;
    bool lost_output_ = false;
};

}  // namespace whipcrack
