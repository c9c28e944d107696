#include "shell/recorder.hpp"

#include "content/bad_input.hpp"

namespace whipcrack {

Recorder::Recorder(const std::filesystem::path& path, const Replay& opening)
    : path_(path), file_(path, format_replay_header(opening), format_frame_count(0)) {}

void Recorder::add_frame(Input input) {
    if (frames_ == max_replay_frames) throw BadInput(path_.string(), frame_limit_complaint);
    file_.append(format_replay_input(frames_, input), format_frame_count(frames_ + 1));
    ++frames_;
}

}  // namespace whipcrack
