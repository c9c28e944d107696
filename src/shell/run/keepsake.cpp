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
        if (recorder_ && recorder_->is_unwritten()) std::filesystem::remove(recorder_->path(), ignored);
    }
}

bool Keepsake::earn(Worth worth, int frame) {
    earned_on_ = frame;
    return std::exchange(worth_, std::max(worth_, worth)) < worth;
}

void Keepsake::write(const Tape& tape) {
    if (!recorder_) recorder_.emplace(make_file_());
    recorder_->write(tape, tape.replay().frames, recording_mark(recorder_->path(), worth_));
}

void Keepsake::add_frame(const Tape& tape, bool sets_record) {
    played_to_ = tape.replay().frames;
    const std::optional<Win> win = tape.session().win();
    const bool wins = std::exchange(win_, win) != win && win;
    const bool has_new_mark = (wins || sets_record) && earn(wins ? Worth::Win : Worth::Record, tape.frame());
    write_or_give_up([&] { recorder_ && !has_new_mark ? recorder_->catch_up(tape) : write(tape); });
}

void Keepsake::branch(const Tape& tape, int frame) {
    if (frame <= earned_on_ || played_to_ - frame >= least_branch_to_keep) {
        recorder_.reset();
        worth_ = Worth::Recent;
        earned_on_ = -1;
        played_to_ = 0;
    }
    played_to_ = std::min(played_to_, frame);
    win_ = tape.session_at(tape.last_frame()).win();
    if (win_ && worth_ != Worth::Win) earn(Worth::Win, tape.last_frame());
    write_or_give_up([&] { write(tape); });
}

}  // namespace whipcrack
