// What monsters and the Damsel share.
#pragma once

#include <concepts>
#include <cstdint>

#include "game/core/state.hpp"
#include "game/world/facing.hpp"

namespace whipcrack {

struct Flesh {
    static constexpr int frames_on_altar = 20;

    int hit_points = 0;
    int frames_to_go = 0;  ///< Of what it is doing.
    std::uint8_t frames_burning = 0;
    std::uint8_t frames_to_sacrifice = frames_on_altar;
    std::uint8_t frames_immune = 0;
    std::int8_t blood_left = 4;
    Facing facing = Facing::Left;
    bool mourned = false;  ///< Its death has been counted.
    bool swimming = false;
    bool has_landed : 1 = false;  ///< Since it was knocked out.
    bool bloodless : 1 = false;

    void turn_round() { facing = opposite(facing); }

    void list(Fields& fields) const {
        fields.add("hp", hit_points);
        fields.add("counter", frames_to_go);
        fields.add("burning", frames_burning);
        fields.add("immune", frames_immune);
        fields.add("facing", facing);
        fields.add("swimming", swimming);
    }
};

template <class State>
concept Creature = std::derived_from<State, Portable> && std::derived_from<State, Flesh>;

}  // namespace whipcrack
