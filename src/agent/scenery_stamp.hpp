// Most of what is in view is terrain or at rest, and looks as it did a step ago. Observations keep that part.
#pragma once

#include <optional>

#include "game/world/world.hpp"

namespace whipcrack::agent {

/// If two moments of one run have the same, they have the same scenery in the same area.
struct SceneryStamp {
    Box area;
    std::uint32_t changes = 0;

    bool operator==(const SceneryStamp&) const = default;
};

/// There is none just after the view has leapt, as some of what it shows is asleep, and is not drawn.
inline std::optional<SceneryStamp> stamp_of(const World& world, const Box& area) {
    if (world.entities.terrain().asleep().any_in(area)) return std::nullopt;
    return SceneryStamp{area, world.entities.scenery_changes()};
}

}  // namespace whipcrack::agent
