#include "shell/progress_keeper.hpp"

#include <algorithm>

#include "game/game.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

ProgressKeeper::ProgressKeeper(const std::filesystem::path& folder, Mode mode) : store_(folder), mode_(mode) {
    try {
        loaded_ = store_.load();
    } catch (const BadInput& error) {
        warn(fmt::format("{}; the save is left alone, and this game will not be saved", error.what()));
        usable_ = false;
    }
    // As the game will have them, which a save that was edited need not say in the same way.
    written_.records = records_of(high_scores_of(loaded_.records));
    written_.full_screen = loaded_.settings.full_screen;
    now_ = written_;
}

void ProgressKeeper::note_frame(const HighScores& scores, const Statistics& statistics) {
    if (mode_ == Mode::Earnest) {
        now_.records = records_of(scores);
        now_.totals = totals_of(statistics);
    }
    if (frames_to_wait_ > 0) --frames_to_wait_;
    if (frames_to_wait_ == 0) flush();
}

void ProgressKeeper::flush() {
    if (!usable_ || now_ == written_) return;
    try {
        store_.update([&](Save& save) { add_changes(save); });
        written_ = now_;
        failing_ = false;
    } catch (const BadInput& error) {
        if (!failing_) warn(fmt::format("{}; the game goes on, and will try again to save", error.what()));
        failing_ = true;
    }
    frames_to_wait_ = (failing_ ? 30 : 1) * frames_per_second;
}

/// Only the changes, because another game or an import may have written since this one did.
void ProgressKeeper::add_changes(Save& save) const {
    save.records = merged(save.records, written_.records, now_.records);
    for (std::size_t i = 0; i < save.totals.size(); ++i)
        save.totals[i] = std::clamp(save.totals[i] + (now_.totals[i] - written_.totals[i]), 0, largest_total);
    if (now_.full_screen != written_.full_screen) save.settings.full_screen = now_.full_screen;
}

}  // namespace whipcrack
