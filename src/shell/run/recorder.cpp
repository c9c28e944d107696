#include "shell/run/recorder.hpp"

#include "base/bad_input.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack {

namespace {

std::string input_lines(const Timeline& input, int first, int end) {
    std::string text;
    for (auto frame = input.next_frame(first); frame && *frame < end; frame = input.next_frame(*frame + 1))
        text += format_replay_input(*frame, input.at(*frame));
    return text;
}

}  // namespace

bool Recorder::holds_own_text() const {
    const std::string text = body_ + format_frame_count(frames_);
    std::error_code ignored;
    return file_ && std::filesystem::file_size(path_, ignored) == text.size() &&
           read_file(path_, replay_size_limit) == text;
}

void Recorder::check_size(std::size_t body_size) const {
    if (body_size + format_frame_count(max_replay_frames).size() > replay_size_limit.bytes())
        throw BadInput(path_.string(), replay_size_limit.complaint());
}

void Recorder::write(const Tape& tape, int frames, std::string comment) {
    const Session end = tape.session_at(frames - 1);
    const Replay run = tape.up_to(end);
    std::string body = format_replay_header(run) + input_lines(run.input, 0, frames);
    body.insert(body.find('\n') + 1, comment);
    check_size(body.size());
    const bool is_own = holds_own_text();
    file_.reset();
    if (!is_own) move_aside(path_);
    file_.emplace(path_, body, format_frame_count(frames));
    comment_ = std::move(comment);
    body_ = std::move(body);
    file_use_ = end.file_use();
    tools_ = run.tools;
    frames_ = frames;
}

void Recorder::catch_up(const Tape& tape) {
    const int frames = tape.frame() + 1;
    if (frames <= frames_) return;
    // A level or a mark, and the frame that needs it, must reach the file at once.
    if (tape.session().file_use() != file_use_ || tape.replay().tools != tools_) return write(tape, frames, comment_);
    const std::string lines = input_lines(tape.replay().input, frames_, frames);
    check_size(body_.size() + lines.size());
    file_->append(lines, format_frame_count(frames));
    body_ += lines;
    frames_ = frames;
}

}  // namespace whipcrack
