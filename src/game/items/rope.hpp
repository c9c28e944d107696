#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

struct ThrownRope : Item {
    static constexpr auto families = std::to_array({Kind::ThrownRope});

    bool tossed = false;  ///< It catches at the top of its flight.
    bool unrolling = false;
    int pieces = 0;
    Real thrown_from_x;

    void list(Fields& fields) const {
        Item::list(fields);
        fields.add("armed", tossed);
    }
};

inline bool is_unrolling(const Item& item) { return item.kind == Kind::ThrownRope && as<ThrownRope>(item).unrolling; }

/// Both throw it up, or from a crouch let it down over the edge ahead.
void use_rope_key(Play& play, const Entity& hero);
void use_held_rope(Play& play, const Entity& hero, ThrownRope& rope);

}  // namespace whipcrack
