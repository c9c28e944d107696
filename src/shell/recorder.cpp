#include "shell/recorder.hpp"

#include "content/bad_input.hpp"

namespace whipcrack {

namespace {

std::string beginning_of(const Replay& run, int frames) {
    std::string text = format_replay_header(run);
    for (auto frame = run.input.next_frame(0); frame && *frame < frames; frame = run.input.next_frame(*frame + 1))
        text += format_replay_input(*frame, run.input.at(*frame));
    return text;
}

}  // namespace

Recorder::Recorder(const std::filesystem::path& path, const Replay& run, int frames)
    : path_(path), file_(path, beginning_of(run, frames), format_frame_count(frames)), frames_(frames) {}

void Recorder::add_frame(Input input) {
    if (frames_ == max_replay_frames) throw BadInput(path_.string(), frame_limit_complaint);
    file_.append(format_replay_input(frames_, input), format_frame_count(frames_ + 1));
    ++frames_;
}

}  // namespace whipcrack
