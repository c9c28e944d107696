// A run's own file among the recordings. Trouble with it is warned of, and never stops play.
#pragma once

#include <functional>

#include "shell/run/recorder.hpp"
#include "storage/recordings.hpp"

namespace whipcrack {

class Keepsake {
public:
    /// Makes a new, empty file, or throws BadInput.
    using FileMaker = std::function<std::filesystem::path()>;

    /// It writes nothing yet, and with no `make_file` nothing ever.
    explicit Keepsake(FileMaker make_file) : make_file_(std::move(make_file)) {}

    /// The tape has played a new frame.
    void add_frame(const Tape& tape, bool sets_record);
    /// The tape has been cut or changed from this frame on. If that would cost a win, a record or much play, the file
    /// stays as it is and the run goes on in a new one.
    void branch(const Tape& tape, int frame);

private:
    void write(const Tape& tape);
    /// Says whether the file's mark must change.
    bool earn(Worth worth, int frame);
    void write_or_give_up(const std::function<void()>& action);

    FileMaker make_file_;
    std::optional<Recorder> recorder_;
    Worth worth_ = Worth::Recent;
    int earned_on_ = -1;  ///< The frame of the latest win or record.
    int played_to_ = 0;   ///< How many frames the file had when the player last added one.
    std::optional<Win> win_;
};

}  // namespace whipcrack
