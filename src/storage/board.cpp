#include "storage/board.hpp"

#include <fmt/format.h>

#include "storage/data_folder.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {

Bests Board::read() const {
    if (!std::filesystem::exists(times_file())) return {};
    return parse_bests(read_file(times_file(), bests_size_limit), times_file().string());
}

Bests Board::change(const std::function<void(Bests&)>& change) const {
    Bests bests = read();
    made_folder(folder_);
    change(bests);
    write_file(times_file(), format_bests(bests));
    return bests;
}

void Board::merge(const Board& other) const {
    const Bests theirs = other.read();
    change([&](Bests& ours) {
        ours.attempts = std::max(ours.attempts, theirs.attempts);
        ours.note_best_segments(theirs.segments);
        for (const auto& [category, laps] : theirs.runs) {
            if (!ours.note_run(category, laps)) continue;
            move_aside(run_file(category));
            if (const auto run = other.best_run(category)) keep_run(category, *run);
        }
    });
}

std::filesystem::path Board::run_file(std::string_view category) const {
    return folder_ / fmt::format("{}.{}.txt", name_, category);
}

std::optional<Replay> Board::best_run(std::string_view category) const {
    if (!std::filesystem::exists(run_file(category))) return {};
    return read_replay(run_file(category));
}

void Board::keep_run(std::string_view category, const Replay& run) const {
    // With its times lost, a run cannot be known to be the slower.
    if (!read().runs.contains(category)) move_aside(run_file(category));
    write_file(run_file(category), format_replay(run));
}

}  // namespace whipcrack
