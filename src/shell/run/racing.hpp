// A run against the clock: its best times, its ghost, and LiveSplit.
#pragma once

#include "session/tape.hpp"
#include "shell/run/ghost.hpp"
#include "shell/run/plan.hpp"
#include "storage/board.hpp"

namespace whipcrack {

class Shell;

class Racing {
public:
    /// The plan must have a pack.
    Racing(Shell& shell, const RunPlan& plan);

    /// Call it after each frame that the player plays. Trouble with a file is shown, and never stops play.
    void note_frame(const Tape& tape);

    /// As they were when this run began, but for the count of attempts. Null if such a game keeps none.
    [[nodiscard]] const Bests* bests() const { return board_ ? &bests_ : nullptr; }
    [[nodiscard]] const Board* board() const { return board_ ? &*board_ : nullptr; }
    /// Whose best to compare with.
    [[nodiscard]] Category category() const;
    [[nodiscard]] int first_level() const { return first_level_; }
    void draw_ghosts(const World& world, Canvas& canvas) const;
    [[nodiscard]] const std::shared_ptr<const Replay>& rival() const { return rival_; }

private:
    void begin_run(const Tape& tape);
    void finish_level(const Tape& tape);
    void tell_livesplit(const std::string& lines);

    Shell* shell_;
    std::shared_ptr<const Pack> pack_;
    RunPlan::Purpose purpose_;
    std::shared_ptr<const Replay> rival_;
    int frames_given_;  ///< Those that the plan came with, which anyone may have played.
    bool is_race_;
    std::optional<Board> board_;
    Bests bests_;
    GhostRunner ghost_;
    GhostRunner machines_ghost_;
    std::optional<int> start_;  ///< Of the run that it has seen begin.
    bool drives_livesplit_ = false;
    int first_level_ = 1;
    std::size_t levels_finished_ = 0;
};

}  // namespace whipcrack
