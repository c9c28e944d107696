#include "shell/run/keepsake.hpp"

#include <utility>

#include "base/bad_input.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

namespace {

/// Less than this is a slip that the player meant to be rid of.
constexpr int least_branch_to_keep = 30 * frames_per_second;

}  // namespace

void Keepsake::write_or_give_up(const std::function<void()>& action) {
    try {
        if (make_file_) action();
    } catch (const BadInput& error) {
        warn(fmt::format("{}; from here on this run is not kept among the recordings", error.what()));
        make_file_ = nullptr;
        std::error_code ignored;
        const Recorder* const recorder = current_.recorder.get();
        if (recorder != nullptr && recorder->is_unwritten()) std::filesystem::remove(recorder->path(), ignored);
    }
}

bool Keepsake::Recording::earn(Worth earned, int frame) {
    earned_on = frame;
    return std::exchange(worth, std::max(worth, earned)) < earned;
}

void Keepsake::Recording::cut(int frame, int end) {
    if (frame <= earned_on || end - frame >= least_branch_to_keep) *this = {};
    played_to = std::min(played_to, frame);
}

void Keepsake::write(const Tape& tape) {
    auto& recorder = current_.recorder;
    if (!recorder) recorder = std::make_unique<Recorder>(make_file_());
    recorder->write(tape, tape.replay().frames, recording_mark(recorder->path(), current_.worth));
}

void Keepsake::add_frame(const Tape& tape, bool sets_record) {
    is_only_a_copy_ = false;
    spare_ = {};
    current_.played_to = current_.frames = tape.replay().frames;
    const std::optional<Win> win = tape.session().win();
    const bool wins = std::exchange(win_, win) != win && win;
    const bool has_new_mark = (wins || sets_record) && current_.earn(wins ? Worth::Win : Worth::Record, tape.frame());
    write_or_give_up([&] { current_.recorder && !has_new_mark ? current_.recorder->catch_up(tape) : write(tape); });
}

void Keepsake::branch(const Tape& tape) {
    for (Recording* const each : {&current_, &spare_}) each->cut(tape.replay().frames, each->frames);
    follow(tape);
}

void Keepsake::change(const Tape& tape, int frame) {
    for (Recording* const each : {&current_, &spare_}) each->cut(frame, each->played_to);
    follow(tape);
}

void Keepsake::replace(const Tape& tape) {
    if (!is_only_a_copy_) {
        current_ = {};
        spare_ = {};
    }
    follow(tape);
    is_only_a_copy_ = true;
}

void Keepsake::follow(const Tape& tape) {
    is_only_a_copy_ = false;
    win_ = tape.session_at(tape.last_frame()).win();
    if ((win_ ? spare_ : current_).worth == Worth::Win) std::swap(current_, spare_);
    if (win_) current_.worth = Worth::Win;
    current_.frames = tape.replay().frames;
    write_or_give_up([&] { write(tape); });
}

}  // namespace whipcrack
