// Saves what a game achieves as it goes. Trouble with the save is warned of, and never stops play.
#pragma once

#include <cstdint>
#include <filesystem>

#include "storage/save_store.hpp"

namespace whipcrack {

/// What a game has that lasts.
struct Standing {
    Records records;
    Totals totals{};  ///< Since the game began.

    bool operator==(const Standing&) const = default;
};

class ProgressKeeper {
public:
    /// Loads the save. If it can be neither read nor moved aside, the game is a new player's. A newer save is never
    /// written.
    explicit ProgressKeeper(const std::filesystem::path& folder);

    /// As of the run's start, but with the options as they are now.
    const Save& loaded() const { return loaded_; }

    /// Brings `loaded` up to date, with any records that an import or another game has saved. The old run may go on.
    void prepare_run();
    /// Counts from the start of a new world, which begins with `loaded`.
    void begin_run();
    /// Changes settings or bindings. They hold for this sitting even if it throws BadInput.
    void change_options(const std::function<void(Save&)>& change);

    /// Call it after each frame. It writes a change at once, but at most once a second.
    void note_frame(const HighScores& scores, const Statistics& statistics);

    /// Writes whatever is still waiting.
    void flush();

    /// Whether the last try at saving failed. The user has been told why.
    bool is_failing() const { return failing_; }

private:
    void add_changes(Save& save) const;

    SaveStore store_;

    Save loaded_;
    Standing written_;
    Standing now_;
    int frames_to_wait_ = 0;
    bool usable_ = true;
    bool failing_ = false;
};

}  // namespace whipcrack
