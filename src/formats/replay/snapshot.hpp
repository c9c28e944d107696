// A save slot: the run so far as a replay, under a line that shows damage. See docs/formats.md.
#pragma once

#include "formats/replay/replay.hpp"

namespace whipcrack {

inline constexpr int snapshot_version = 1;

/// The replay must name its pack.
std::string format_snapshot(const Replay& run);

/// Throws BadInput with `name` and the cause. What it gives names its pack.
Replay parse_snapshot(std::string_view bytes, std::string_view name);

}  // namespace whipcrack
