// Saves what a game achieves as it goes. Trouble with the save is warned of, and never stops play.
#pragma once

#include <cstdint>
#include <filesystem>

#include "shell/save_store.hpp"

namespace whipcrack {

/// What a game has that lasts.
struct Standing {
    Records records;
    Totals totals{};  ///< Since the game began.
    bool full_screen = false;

    bool operator==(const Standing&) const = default;
};

class ProgressKeeper {
public:
    /// Practice changes no records and no statistics.
    enum class Mode : std::uint8_t { Earnest, Practice };

    /// Loads the save. If it can be neither read nor moved aside, the game is a new player's and is not saved.
    ProgressKeeper(const std::filesystem::path& folder, Mode mode);

    const Save& loaded() const { return loaded_; }

    /// Call it after each frame. It writes a change at once, but at most once a second.
    void note_frame(const HighScores& scores, const Statistics& statistics);
    void note_full_screen(bool full_screen) { now_.full_screen = full_screen; }
    /// Writes whatever is still waiting.
    void flush();

    /// Whether the last try at saving failed. The user has been told why.
    bool is_failing() const { return failing_; }

private:
    void add_changes(Save& save) const;

    SaveStore store_;
    Mode mode_;
    Save loaded_;
    Standing written_;
    Standing now_;
    int frames_to_wait_ = 0;
    bool usable_ = true;
    bool failing_ = false;
};

}  // namespace whipcrack
