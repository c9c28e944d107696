// What a student of the game may want drawn over it.
#pragma once

#include <string_view>

#include "content/pack.hpp"
#include "engine/math/box.hpp"

namespace whipcrack {

struct World;

struct Overlays {
    bool boxes = false;
    bool hit_points = false;
    bool fall_steps = false;
    bool keys = false;

    /// By `boxes`, `hp`, `fall` or `keys`. False for any other name.
    bool turn_on(std::string_view name);

    bool operator==(const Overlays&) const = default;
};

/// Draws on a rendered screen. The keys go at the foot of `shown`, the part of it that will be seen.
void draw_overlays(const World& world, const Pack& pack, const Overlays& overlays, const Box& shown, Picture& screen);

}  // namespace whipcrack
