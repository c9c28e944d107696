#include "storage/progress_keeper.hpp"

#include <algorithm>
#include <utility>

#include "game/game.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

ProgressKeeper::ProgressKeeper(const std::filesystem::path& folder) : store_(folder) {
    try {
        loaded_ = store_.load();
    } catch (const NewerSave& error) {
        warn(fmt::format("{}; the save is left alone, and this game will not be saved", error.what()));
        usable_ = false;
    } catch (const BadInput& error) {
        warn(fmt::format("{}; the save is left alone, and this game is added to it once it can be read", error.what()));
    }
    // As the game will have them, which a save that was edited need not say in the same way.
    written_.records = records_of(high_scores_of(loaded_.records));

    now_ = written_;
}

void ProgressKeeper::prepare_run() {
    flush();
    loaded_.records = now_.records;
    if (!usable_ || now_ != written_) return;
    try {
        if (const auto saved = store_.peek()) loaded_.records = saved->records;
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): the next write deals with it
    }
}

void ProgressKeeper::begin_run() {
    if (now_ == written_) written_.records = now_.records = records_of(high_scores_of(loaded_.records));
    // Whatever could not be written yet is still owed.
    for (std::size_t i = 0; i < now_.totals.size(); ++i) written_.totals[i] -= std::exchange(now_.totals[i], 0);
}

void ProgressKeeper::change_options(const std::function<void(Save&)>& change) {
    change(loaded_);
    if (!usable_) throw BadInput(store_.file().string(), "it cannot be used, so this lasts only until you quit");
    store_.update(change);
}

void ProgressKeeper::note_frame(const HighScores& scores, const Statistics& statistics) {
    now_ = {records_of(scores), totals_of(statistics)};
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
}

}  // namespace whipcrack
