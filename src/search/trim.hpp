// Shortens a way by leaving frames out. It needs no idea of why the way works.
#pragma once

#include <functional>

#include "search/chart.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {

/// Nothing unless it found a shorter way to the aim. `go_on` is told how many more frames have been played.
std::optional<Keys> trim(const World& start, const Content& content, const Aim& aim, Keys way,
                         const std::function<bool(int frames_played)>& go_on);

}  // namespace whipcrack::search
