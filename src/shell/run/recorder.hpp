// Writes a run down as it is played.
#pragma once

#include <filesystem>
#include <optional>

#include "session/tape.hpp"
#include "storage/files.hpp"

namespace whipcrack {

/// After every call the file is a whole replay of the frames so far, with only the levels that those loaded or showed.
/// It replaces nothing but what it wrote itself: any other file of that name is kept aside. Failures throw BadInput and
/// leave the file whole.
class Recorder {
public:
    explicit Recorder(std::filesystem::path path) : path_(std::move(path)) {}

    /// Writes the file afresh with the tape's first `frames`. `comment` is a line or nothing, for the file's head.
    void write(const Tape& tape, int frames, std::string comment = {});
    /// Adds the frames up to where the tape stands.
    void catch_up(const Tape& tape);
    /// The next `write` is of another run, so it keeps this one aside.
    void let_go() { file_.reset(); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool is_unwritten() const { return body_.empty(); }

private:
    [[nodiscard]] bool holds_own_text() const;
    void check_size(std::size_t body_size) const;

    std::filesystem::path path_;
    std::string comment_;
    std::optional<GrowingFile> file_;
    std::string body_;  ///< All of the file but its count of frames.
    FileUse file_use_;
    Tools tools_;
    int frames_ = 0;
};

}  // namespace whipcrack
