// A run that can be wound to any frame and changed there. It is a replay, with copies of the world along the way.
#pragma once

#include <map>

#include "shell/run/splits.hpp"
#include "shell/session.hpp"
#include "shell/sounds.hpp"

namespace whipcrack {

class Tape {
public:
    /// It stands at the start. The pack must outlive it.
    Tape(const Pack& pack, Replay replay);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    /// The replay that ends where the tape stands.
    [[nodiscard]] Replay so_far() const;

    [[nodiscard]] const Session& session() const { return now_.session; }
    [[nodiscard]] const World& world() const { return now_.session.world(); }
    [[nodiscard]] const Splits& splits() const { return now_.splits; }
    [[nodiscard]] const Tune& tune() const { return now_.tune; }
    /// The frame last played: -1 at the start.
    [[nodiscard]] int frame() const { return now_.session.frame(); }
    [[nodiscard]] int last_frame() const { return replay_.frames - 1; }
    [[nodiscard]] bool at_end() const { return frame() == last_frame(); }

    /// A copy of the run as of a frame that has been played, or of its start.
    [[nodiscard]] Session session_at(int frame) const;

    /// To that frame, or the nearest that there is.
    void seek(int frame);
    /// Drops what lies ahead.
    void cut();
    /// Plays a new frame. The tape must be at its end.
    void record(Input input);
    /// Holds a button on one frame, or lets go of it, and plays up to where the tape stood.
    void switch_button(int frame, Button button);

private:
    struct State {
        Session session;
        Splits splits;
        Tune tune;
    };

    void advance();
    void take_note();
    void forget_from(int frame);

    Replay replay_;
    State now_;
    std::map<int, State> copies_;  ///< By frame.
    int spacing_ = 150;            ///< Between copies. It doubles whenever there are too many.
    std::optional<State> nearby_;  ///< From just before the last seek's goal, as rewinding seeks again and again.
};

}  // namespace whipcrack
