// What the commands that search have in common.
#pragma once

#include <chrono>

#include "cli/subcommand.hpp"
#include "search/search.hpp"

namespace whipcrack {

/// Tells of its progress on standard error, once a second.
class Budget {
public:
    /// `seconds` is what `--seconds` gave.
    Budget(const Argument& seconds, int usual);

    /// Whether there is time left. `news` is asked for only when it is time to tell.
    bool lasts(const std::function<std::string()>& news);
    [[nodiscard]] int seconds() const { return seconds_; }

private:
    int seconds_;
    int told_ = 0;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// The file that holds a search's best run so far, so that Ctrl+C loses nothing. Another run that it held is kept
/// beside it, as that may be a longer search's. A pipe is given only the last run.
class BestRunFile {
public:
    explicit BestRunFile(const std::filesystem::path& path);

    void keep(const Replay& run);
    void finish();

private:
    bool is_stream_;
    std::filesystem::path path_;
    bool may_hold_another_ = true;
    std::string best_;
};

std::optional<search::Found> search_into(BestRunFile& out, const search::Quest& quest, Budget& budget);

/// Makes a quest of the replay in `file`, and names that in any complaint.
search::Quest quest_of(const std::string& file, const std::function<search::Quest()>& make);

}  // namespace whipcrack
