// Water and lava, which lie in tiles and do not flow.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

struct Lava : Entity {
    static constexpr auto families = std::to_array({Kind::Lava});

    bool spurts = false;
    int frames_between_spurts = 0;
    int frames_to_spurt = 0;

    void list(Fields& fields) const {
        fields.add("spurts", spurts);
        fields.add("counter", frames_to_spurt);
    }
};

inline bool is_surface(const Body& liquid) {
    return liquid.sprite == Sprite::WaterTop || liquid.sprite == Sprite::LavaTop;
}

inline void make_surface(Body& liquid) {
    liquid.sprite = liquid.kind == Kind::Lava ? Sprite::LavaTop : Sprite::WaterTop;
}

/// Once a block has broken, each tile with an open side or bottom vanishes, until none has.
void drain_liquids(Play& play);

}  // namespace whipcrack
