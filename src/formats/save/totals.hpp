// The statistics as the original's stats.txt has them: the same numbers, in the same order.
#pragma once

#include <array>
#include <cstddef>
#include <string>

namespace whipcrack {

struct Statistics;

/// How many numbers each part of stats.txt has: deeds, deaths by level, by monster and by mishap, and kills.
inline constexpr std::array<std::size_t, 5> total_groups{14, 16, 24, 12, 23};
inline constexpr int largest_total = 999'999'999;

using Totals = std::array<int, 89>;

/// To compare a run with the original's, compare this with `parse_original_stats` of what the original wrote.
Totals totals_of(const Statistics& statistics);

/// What the save calls a number, such as `kills.bat`.
const std::string& total_name(std::size_t index);

}  // namespace whipcrack
