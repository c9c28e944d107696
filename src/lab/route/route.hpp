// The route finder: input that takes him out of a level alive.
#pragma once

#include <functional>
#include <optional>

#include "formats/replay/replay.hpp"

namespace whipcrack {

struct RouteProgress {
    std::int64_t frames_played = 0;  ///< On all branches.
    int percent = 0;                 ///< Of the guessed distance, at the nearest that he has come.
};

struct RouteResult {
    std::optional<Replay> route;  ///< It ends on the frame that leaves the level.
    bool has_exit = true;         ///< If not, there was nothing to search for.
    RouteProgress progress;
};

/// Searches from the start of `opening`, whose input is not used, for as long as `go_on` agrees. It is asked every
/// few hundred frames, and has no other bearing on the result.
RouteResult find_route(const Pack& pack, const Replay& opening, const std::function<bool(const RouteProgress&)>& go_on);

}  // namespace whipcrack
