// A run's own file among the recordings. Trouble with it is warned of, and never stops play.
#pragma once

#include <functional>
#include <memory>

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
    /// The player goes on from the tape's end. If that would cost a win, a record or much play, the file stays as it is
    /// and the run goes on in a new one.
    void branch(const Tape& tape);
    /// The same for a change from this frame on. But changes with no play between them share one file for a win.
    void change(const Tape& tape, int frame);
    /// The tape has taken the input of a file. What the player had played or changed stays as it is.
    void replace(const Tape& tape);

private:
    struct Recording {
        std::unique_ptr<Recorder> recorder;  ///< Null until there is a file.
        Worth worth = Worth::Recent;
        int earned_on = -1;  ///< The frame of the latest win or record that the player played.
        int played_to = 0;   ///< How many frames the file had when the player last added one.
        int frames = 0;      ///< How many it has now.

        /// Says whether the file's mark must change.
        bool earn(Worth earned, int frame);
        /// Lets go of the file if what it has from `frame` up to `end` must last.
        void cut(int frame, int end);
    };

    void follow(const Tape& tape);
    void write(const Tape& tape);
    void write_or_give_up(const std::function<void()>& action);

    FileMaker make_file_;
    Recording current_;
    /// Changes may lose a win and regain it. This is the last version that won while the current one does not, and the
    /// other way round.
    Recording spare_;
    std::optional<Win> win_;
    bool is_only_a_copy_ = false;  ///< Of the file that the tape last took.
};

}  // namespace whipcrack
