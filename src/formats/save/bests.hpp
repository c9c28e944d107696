// A player's best times on one seed, or on any. See docs/formats.md.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/size_limit.hpp"
#include "formats/save/category.hpp"

namespace whipcrack {

inline constexpr int bests_version = 1;
inline constexpr SizeLimit bests_size_limit{"a file of best times", 1};

struct Lap {
    int frames = 0;
    int milliseconds = 0;  ///< By the game's own clock.

    bool operator==(const Lap&) const = default;
};

/// One for each level, in the order played.
using Laps = std::vector<Lap>;

struct Bests {
    int attempts = 0;
    Laps segments;                                  ///< The least that each level has ever taken.
    std::map<std::string, Laps, std::less<>> runs;  ///< By category. Each time counts from the run's start.

    /// That of the category, or of any% until there is a win in it.
    [[nodiscard]] std::string_view id_to_beat(Category category) const {
        const std::string_view id = category_ids[static_cast<std::size_t>(category)];
        return runs.contains(id) ? id : category_ids.front();
    }

    /// Takes in the levels that a run has finished so far.
    void note_segments(const Laps& run);
    /// Takes in what each level took, where that is less.
    void note_best_segments(const Laps& others);
    /// Says whether it is now that category's best: further, or as far and sooner by the game's clock.
    bool note_run(std::string_view category, const Laps& run);

    bool operator==(const Bests&) const = default;
};

/// Throws BadInput with `name`, the line and the cause.
Bests parse_bests(std::string_view bytes, std::string_view name);
std::string format_bests(const Bests& bests);

/// As a LiveSplit file, for a run that starts on `first_level`. `category` is a key of `runs`.
std::string format_livesplit(const Bests& bests, std::string_view category, std::string_view title, int first_level);

/// As LiveSplit writes and reads a time: 00:01:05.330.
std::string livesplit_time(std::int64_t milliseconds);

}  // namespace whipcrack
