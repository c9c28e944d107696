#include "shell/run/transcript.hpp"

#include "base/bad_input.hpp"
#include "formats/digest/digest.hpp"
#include "storage/files.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

Transcript::Transcript(const TranscriptFiles& files) : digest_to_(files.digest_to) {
    for (const auto& file : {files.record_to, files.digest_to})
        if (file) GrowingFile::check(*file);
    if (files.record_to) recorder_.emplace(*files.record_to);
}

/// A full disk is no reason to end somebody's run.
template <class File>
void Transcript::write_or_give_up(std::optional<File>& file, const std::function<void()>& write) {
    try {
        if (file) write();
    } catch (const BadInput& error) {
        warn(fmt::format("{}; the file ends here, and the game goes on", error.what()));
        file.reset();
        lost_output_ = true;
    }
}

Transcript::Ticket Transcript::turn_to(const Tape& tape, bool sequel) {
    const bool is_same_run = sequel && tape.replay().setup == setup_;
    if (recorder_ && has_reached_a_level_ && !is_same_run) recorder_->let_go();
    setup_ = tape.replay().setup;
    has_reached_a_level_ = false;
    return ++ticket_;
}

std::string Transcript::digest_line_now() const { return digest_line(follower_->world(), follower_->frame()) + '\n'; }

std::string Transcript::digest_lines_to(const Tape& tape, int frames) {
    std::string lines;
    while (follower_->frame() + 1 < frames && !follower_->has_quit()) {
        follower_->advance(tape.replay().input.at(follower_->frame() + 1));
        lines += digest_line_now();
    }
    return lines;
}

void Transcript::rewrite(const Tape& tape, int frames) {
    frames_ = frames;
    has_reached_a_level_ |= tape.splits().has_begun();
    write_or_give_up(recorder_, [&] { recorder_->write(tape, frames); });
    write_or_give_up(digest_to_, [&] {
        follower_ = tape.session_at(-1);
        const std::string start = digest_line_now();
        digest_file_.emplace(*digest_to_, start + digest_lines_to(tape, frames));
    });
}

void Transcript::catch_up(const Tape& tape) {
    if (tape.frame() < frames_) return;
    frames_ = tape.frame() + 1;
    has_reached_a_level_ |= tape.splits().has_begun();
    write_or_give_up(recorder_, [&] { recorder_->catch_up(tape); });
    write_or_give_up(digest_to_, [&] { digest_file_->append(digest_lines_to(tape, frames_)); });
}

}  // namespace whipcrack
