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
