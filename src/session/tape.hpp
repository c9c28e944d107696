// A run that can be wound to any frame and changed there. It is a replay, with copies of the world along the way.
#pragma once

#include <map>

#include "session/session.hpp"
#include "session/splits.hpp"
#include "session/tune.hpp"

namespace whipcrack {

class Tape {
public:
    /// It stands at the start. The pack must outlive it.
    Tape(const Pack& pack, Replay replay);

    /// It has all the levels in reach, so it is not for writing out.
    [[nodiscard]] const Replay& replay() const { return replay_; }
    /// These have only the levels that their frames load or show. They end where `end`, a copy of this run, stands;
    /// where the tape stands; and with its last frame.
    [[nodiscard]] Replay up_to(const Session& end) const;
    [[nodiscard]] Replay so_far() const { return up_to(session()); }
    [[nodiscard]] Replay whole() const { return up_to(session_at(last_frame())); }

    [[nodiscard]] const Session& session() const { return now_.session; }
    [[nodiscard]] const World& world() const { return now_.session.world(); }
    [[nodiscard]] const Splits& splits() const { return now_.splits; }
    [[nodiscard]] const Tune& tune() const { return now_.tune; }
    /// The frame last played: -1 at the start.
    [[nodiscard]] int frame() const { return now_.session.frame(); }
    [[nodiscard]] int last_frame() const { return replay_.frames - 1; }
    [[nodiscard]] bool at_end() const { return frame() == last_frame(); }

    /// A copy of the run as of a frame, or of its start. May throw RunStopped for one that has not been played.
    [[nodiscard]] Session session_at(int frame) const;

    /// To that frame, or the nearest that there is. If it throws RunStopped, it stands just before that frame.
    void seek(int frame);
    /// Drops what lies ahead.
    void cut();
    /// Plays a new frame. The tape must be at its end. If it throws RunStopped, nothing has changed.
    void record(Input input);
    /// Takes other input, which is the same before `from_frame`, and plays up to where the tape stood. If the run would
    /// then stop before its end, this throws RunStopped and nothing has changed.
    void change(int from_frame, Timeline input, int frames);
    void mark(Tool tool) { replay_.tools.add(tool); }
    /// Brings these levels within reach, as far as that changes no frame. The tape must be at its end. Says whether
    /// the levels are now different.
    bool reach_for(const GameFiles& levels);

private:
    struct State {
        Session session;
        Splits splits;
        Tune tune;
        bool has_shown_list = false;  ///< Of custom levels, even an empty one.
    };

    void advance();
    void take_note();
    void forget_from(int frame);
    void set_input(int from_frame, Timeline input, int frames);

    const Pack* pack_;
    Replay replay_;
    State now_;
    std::map<int, State> copies_;  ///< By frame.
    int spacing_ = 150;            ///< Between copies. It doubles whenever there are too many.
    std::optional<State> nearby_;  ///< From just before the last seek's goal, as rewinding seeks again and again.
};

}  // namespace whipcrack
