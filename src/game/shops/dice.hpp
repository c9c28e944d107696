#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

struct Die : Item {
    static constexpr auto families = std::to_array({Kind::Dice});

    int face = 1;
    bool rolling = false;
    bool rolled = false;

    void list(Fields& fields) const {
        Item::list(fields);
        fields.add("face", face);
    }
};

/// Once both dice have been thrown: seven wins the prize, more wins twice the stake, less loses it.
void settle_bet(Play& play);

}  // namespace whipcrack
