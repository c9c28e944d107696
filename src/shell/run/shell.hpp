// A pile of pages that has runs among them.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "media/draw/overlays.hpp"
#include "shell/desk/pile.hpp"
#include "shell/run/plan.hpp"

namespace whipcrack {

class RunPage;

/// What the player has chosen for this sitting only.
struct Sitting {
    Overlays overlays;
    bool levels_changed = false;  ///< One has been saved since a run last read them.
    bool is_music_off = false;    ///< The game forgets its own switch with each restart.
    int slot = 1;
    int practice_level = 1;
    std::optional<std::int32_t> practice_seed;
    std::map<std::string, std::string, std::less<>> practice_kit;  ///< By a replay's `set` names.
};

class Shell : public PagePile {
public:
    using PagePile::PagePile;
    virtual ~Shell() = default;

    // For a front end.

    void handle(const Event& given);
    /// Plays a `.lvl`, or shows a replay. False for a file of another sort, which may be the original, to import.
    bool open_file(const std::filesystem::path& file);
    /// The player has gone, or his pad has. All keys are let go, and the run on top waits for him.
    void hold();
    /// The window has lost the focus, or a pad has gone. It holds a run only where the player could come to harm.
    void look_away();
    /// The window has the focus again. Another program may have saved a level meanwhile.
    void look_back();
    /// Whether a run anywhere in the pile is under way and counts.
    [[nodiscard]] bool has_run_at_stake() const;
    /// Calls `go_on`, which may `play`: at once if that can end no run at stake, or else if the player agrees.
    void ask_to_end_run(const std::function<void()>& go_on);
    /// In a run, control and V are keys like any others.
    [[nodiscard]] bool takes_paste() const { return !is_over() && (top().is_menu() || run() == nullptr); }
    /// Whether a run that the user asked to have recorded or shown stopped short.
    [[nodiscard]] bool lost_output() const { return lost_output_ || (transcript_ && transcript_->lost_output()); }

    // For pages too.

    virtual void open_menu() = 0;
    virtual void open_new_level() = 0;
    /// A game or practice takes the place of the runs on top, but never of an editor or what lies under it. It asks
    /// first if one of them is at stake and hidden by another. Throws BadInput if the plan cannot be played.
    void play(RunPlan plan);
    /// Closes all that lies over the run on top, and then that.
    void close_run();
    /// The run on top, under any menus. Null if something else is there.
    [[nodiscard]] RunPage* run() const;
    /// Null unless a plan has named files.
    Transcript* transcript() { return transcript_ ? &*transcript_ : nullptr; }
    void note_lost_output() { lost_output_ = true; }
    Sitting& sitting() { return sitting_; }

private:
    /// Those that are open and above any editor, the top one first.
    [[nodiscard]] std::vector<RunPage*> runs_on_top() const;
    void start(RunPlan plan);

    Sitting sitting_;
    std::optional<Transcript> transcript_;
    bool lost_output_ = false;
    bool may_end_run_ = false;  ///< The player has just agreed to it.
};

}  // namespace whipcrack
