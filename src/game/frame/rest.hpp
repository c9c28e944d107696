// Which entities may be left out of a frame. See engine/store/waking_set.hpp.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// For one at a standstill, of a kind that is `restful`.
Rest rest_of(Play& play, Entity& entity);

/// Stirs what rests unseen, if the view has come near it. No rule that allows such a rest sees past the margin.
inline void mind_view(Play& play) {
    constexpr int margin = 24;
    // In whole cells, so that it seldom changes.
    const int left = (play.view.x - margin) & -cell_size;
    const int top = (play.view.y - margin) & -cell_size;
    const int slack = (2 * margin) + cell_size;
    play.world.entities.watch({left, top, left + View::width + slack, top + View::height + slack});
}

/// The plain way: whether each that rests would be given a rest now.
bool all_may_rest(Play& play);

}  // namespace whipcrack
