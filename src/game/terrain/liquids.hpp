// Water and lava, which lie in tiles and do not flow.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

inline bool is_surface(const Body& liquid) {
    return liquid.sprite == Sprite::WaterTop || liquid.sprite == Sprite::LavaTop;
}

inline void make_surface(Body& liquid) {
    liquid.sprite = liquid.kind == Kind::Lava ? Sprite::LavaTop : Sprite::WaterTop;
}

/// Once a block has broken, each tile with an open side or bottom vanishes, until none has.
void drain_liquids(Play& play);

}  // namespace whipcrack
