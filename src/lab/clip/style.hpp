#pragma once

#include <optional>

#include "engine/math/box.hpp"
#include "media/draw/overlays.hpp"
#include "media/draw/render.hpp"

namespace whipcrack {

inline constexpr int slowest_clip = 30;

/// What a clip shows of a run, and how.
struct ClipStyle {
    int first_frame = 0;
    std::optional<int> last_frame;
    std::optional<Box> crop;   ///< Of the screen.
    std::optional<Box> focus;  ///< Of the room: with no crop, the clip shows as much of it as the screen does.
    int scale = 1;
    int slow = 1;
    Overlays overlays;
};

}  // namespace whipcrack
