// The bow, and arrows from it or from a trap.
#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

struct Bow : Item {
    static constexpr auto families = std::to_array({Kind::Bow});

    bool has_arrows = true;  ///< For whoever first picks it up.
};

/// A fish bone flies like one, but never sticks.
struct Arrow : Item {
    static constexpr auto families = std::to_array({Kind::Arrow, Kind::FishBone});

    bool stuck = false;
    Real direction;

    void list(Fields& fields) const {
        Item::list(fields);
        fields.add("stuck", stuck);
    }
};

void draw_bow(Play& play);
void work_bow(Play& play);

/// Does nothing unless the player holds the bow.
void fire_bow(Play& play);

/// A bomb arrow that stays on the string too long goes off there.
void burn_bomb_arrow(Play& play, const Entity& hero);

}  // namespace whipcrack
