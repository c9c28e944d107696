#include "cli/searching.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "platform/workers.hpp"
#include "session/splits.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack {

Budget::Budget(const Argument& seconds, int usual)
    : seconds_(seconds ? whole_number(*seconds, "--seconds", 1, 604'800) : usual) {}

bool Budget::lasts(const std::function<std::string()>& news) {
    const auto gone = static_cast<int>((std::chrono::steady_clock::now() - began_) / std::chrono::seconds(1));
    if (gone >= seconds_) return false;
    if (std::exchange(told_, gone) != gone) fmt::print(stderr, "whipcrack: {} of {} s: {}\n", gone, seconds_, news());
    return true;
}

// A name such as /dev/stdout leads nowhere once its file has been replaced.
BestRunFile::BestRunFile(const std::filesystem::path& path)
    : is_stream_(platform::is_stream(path)), path_(is_regular_file(path) ? platform::real_path(path) : path) {}

void BestRunFile::keep(const Replay& run) {
    best_ = format_replay(run);
    if (is_stream_) return;
    if (std::exchange(may_hold_another_, false) && exists(path_) && read_file(path_, replay_size_limit) != best_)
        move_aside(path_);
    write_file(path_, best_);
}

void BestRunFile::finish() {
    if (is_stream_ && !best_.empty()) write_file(path_, best_);
}

std::optional<search::Found> search_into(BestRunFile& out, const search::Quest& quest, Budget& budget) {
    std::string best = quest.to_beat ? "nothing better yet" : "nothing yet";
    const auto go_on = [&](const search::Progress& now) {
        return budget.lasts(
            [&] { return fmt::format("level {}, {} frames tried, {}", now.level, now.frames_played, best); });
    };
    const auto keep = [&](const search::Found& found) {
        out.keep(found.replay);
        best = fmt::format("best {} frames, {} on the game's clock", found.replay.frames,
                           game_clock_text(found.milliseconds));
    };
    // A search that goes on from an earlier one's result should not try the same things again.
    const auto seed = static_cast<unsigned>(quest.to_beat ? quest.to_beat->frames : 0);
    return search::find_fastest(quest, {go_on, keep}, platform::core_count(), seed);
}

search::Quest quest_of(const std::string& file, const std::function<search::Quest()>& make) {
    try {
        return make();
    } catch (const BadInput& error) {
        throw BadInput(file, error.what());
    }
}

}  // namespace whipcrack
