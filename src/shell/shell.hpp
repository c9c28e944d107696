// All that surrounds play on any platform. A front end feeds it events and time, and shows its picture.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "media/overlays.hpp"
#include "shell/controls.hpp"
#include "shell/host.hpp"
#include "shell/pack_library.hpp"
#include "shell/page.hpp"
#include "shell/profile.hpp"
#include "shell/run/plan.hpp"
#include "shell/sounds.hpp"

namespace whipcrack {

class RunPage;

/// What the player has chosen for this sitting only.
struct Sitting {
    Overlays overlays;
    bool levels_changed = false;  ///< The editor has saved one since a run last read them.
    int slot = 1;
    int practice_level = 1;
    std::optional<std::int32_t> practice_seed;
    std::map<std::string, std::string, std::less<>> practice_kit;  ///< By a replay's `set` names.
};

class Shell {
public:
    /// Give it a first page with `play` or `open`. The host must outlive it.
    Shell(Host& host, const std::optional<std::filesystem::path>& data, Pack pack);

    // For a front end.

    void handle(const Event& given);
    /// Call it thirty times a second.
    void tick();
    /// 320x240 or 640x480. With smooth motion, `between` is how much of a tick has passed since the last.
    const Picture& draw(double between = 1);
    /// Plays a `.lvl`, or shows a replay. False for a file of another sort, which may be the original, to import.
    bool open_file(const std::filesystem::path& file);
    /// The player has gone, or his pad has. All keys are let go, and the run on top waits for him.
    void hold();
    /// The window has lost the focus, or a pad has gone. It holds a run only where the player could come to harm.
    void look_away();
    /// Whether an editor anywhere in the pile has changes.
    [[nodiscard]] bool has_unsaved_work() const;
    /// Whether a run anywhere in the pile is under way and counts.
    [[nodiscard]] bool has_run_at_stake() const;
    /// Calls `go_on`, which may `play`: at once if that can end no run at stake, or else if the player agrees.
    void ask_to_end_run(const std::function<void()>& go_on);
    /// A page may ask the user first.
    void quit();
    [[nodiscard]] bool is_over() const { return pages_.empty(); }
    [[nodiscard]] bool takes_text() const { return !is_over() && pages_.back()->takes_text(); }
    /// In a run, control and V are keys like any others.
    [[nodiscard]] bool takes_paste() const { return !is_over() && (top().is_menu() || run() == nullptr); }
    /// Whether a run that the user asked to have recorded or shown stopped short.
    [[nodiscard]] bool lost_output() const { return lost_output_ || (transcript_ && transcript_->lost_output()); }

    // For pages too.

    void open(std::unique_ptr<Page> page);
    /// A game or practice takes the place of the runs on top, but never of an editor or what lies under it. It asks
    /// first if one of them is at stake and hidden by another. Throws BadInput if the plan cannot be played.
    void play(RunPlan plan);
    void close_menus();
    /// Closes all that lies over the run on top, and then that.
    void close_run();
    [[nodiscard]] Page& top() const { return *pages_.back(); }
    /// The page on top, under any menus. Null if there is none.
    [[nodiscard]] Page* top_under_menus() const;
    /// The run on top, under any menus. Null if something else is there.
    [[nodiscard]] RunPage* run() const;
    [[nodiscard]] bool has_page_below(const Page& page) const { return pages_.front().get() != &page; }

    /// Shows a message for a while.
    void say(std::string text);
    [[nodiscard]] const std::string& message() const { return message_; }
    /// Shows the BadInput that `action` throws, if it does.
    bool attempt(const std::function<void()>& action);
    /// Calls it once a tick until it says that it is done, and before the end.
    void work_on(std::function<bool()> job) { jobs_.push_back(std::move(job)); }

    /// For the runs to come.
    void use_pack(Pack pack) { pack_ = std::make_shared<const Pack>(std::move(pack)); }
    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] const std::shared_ptr<const Pack>& shared_pack() const { return pack_; }
    [[nodiscard]] PackLibrary library() const { return PackLibrary(data_); }
    [[nodiscard]] bool has_data_folder() const { return data_.has_value(); }
    /// Throws BadInput if there is none.
    [[nodiscard]] const std::filesystem::path& data_folder() const;

    /// Applies a change of settings or bindings, and saves it.
    void change_options(const std::function<void(Save&)>& change);
    void switch_full_screen();

    [[nodiscard]] Host& host() const { return *host_; }
    [[nodiscard]] const Controls& controls() const { return controls_; }
    Profile& profile() { return profile_; }
    /// Null unless a plan has named files.
    Transcript* transcript() { return transcript_ ? &*transcript_ : nullptr; }
    void note_lost_output() { lost_output_ = true; }
    Sounds& sounds() { return sounds_; }
    Sitting& sitting() { return sitting_; }

private:
    /// Those that are open and above any editor, the top one first.
    [[nodiscard]] std::vector<RunPage*> runs_on_top() const;
    void start(RunPlan plan);
    void sweep();
    void draw_pages(double between);

    Host* host_;
    std::optional<std::filesystem::path> data_;
    std::shared_ptr<const Pack> pack_;
    Profile profile_;
    Controls controls_{*host_, profile_};
    Sounds sounds_;
    Sitting sitting_;
    std::optional<Transcript> transcript_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::vector<std::function<bool()>> jobs_;
    Picture picture_;
    std::string message_;
    int message_ticks_ = 0;
    int depth_ = 0;  ///< Of calls into pages, which must outlive them.
    bool lost_output_ = false;
    bool may_end_run_ = false;  ///< The player has just agreed to it.
};

}  // namespace whipcrack
