// The numbers that set one monster apart from another. Each monster's own file gives them.
#pragma once

#include <optional>

#include "engine/store/entity.hpp"
#include "game/core/traits.hpp"
#include "game/world/statistics.hpp"

namespace whipcrack {

struct Species {
    int hit_points;
    Bounds bounds;
    Real image_speed;
    Cause cause = Cause::Unrecorded;
    std::optional<Tallied> tallied = {};
    StompRule stomp = {};
    int bite = 1;  ///< Hearts.
    Build build = Build::Frail;
    Lash wind_up = Lash::Hurts;
    Lash crack = Lash::Hurts;
    int frames_stunned = 200;
    int favour = 1;  ///< With Kali, if sacrificed alive. Dead, it is worth half.
    Real gravity = 0.6_r;
    bool bloodless = false;
    /// quirk(nameless-killers): some never learn their own names, so the statistics miss the deaths that they cause.
    bool nameless = false;
    char tile = '\0';  ///< Its letter in a custom level, if it has one.
};

inline constexpr Bounds upright{2, 0, 14, 16};
inline constexpr Bounds squat{4, 4, 12, 16};
inline constexpr Bounds towering{6, 0, 26, 32};
inline constexpr StompRule narrow_stomp{.reach_across = 8, .reach_down = 5};
inline constexpr StompRule wary_stomp{.reach_across = 8, .reach_down = 5, .needs_wits = true};
inline constexpr StompRule heavy_stomp{8, 8, 5, Rounding::Up, true};
inline constexpr int any_reach = 1000;

/// Null unless the kind is a monster.
const Species* find_species(Kind kind);

inline const Species& species_of(Kind monster) { return *find_species(monster); }

}  // namespace whipcrack
