// Webs hold whatever touches them. Those that grow from a ball fade away.
#pragma once

#include "game/core/state.hpp"

namespace whipcrack {

struct Web : Entity {
    static constexpr auto families = std::to_array({Kind::Web});

    bool fading = false;
    Real strength = 12;
    Real opacity = 1;

    void list(Fields& fields) const { fields.add("strength", strength); }
};

}  // namespace whipcrack
