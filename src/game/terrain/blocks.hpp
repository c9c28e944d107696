// Blocks, and what they leave when they break.
#pragma once

#include "game/core/rules.hpp"

namespace whipcrack {

/// A piece of the great mural in the City of Gold.
struct XocBlock : Entity {
    static constexpr auto families = std::to_array({Kind::XocBlock});

    Kind gem = Kind::None;
};

struct Rubble {
    Sprite large;
    Sprite small;
};

inline constexpr Rubble soil{Sprite::Rubble, Sprite::RubbleSmall};
inline constexpr Rubble stone{Sprite::RubbleLush, Sprite::RubbleLushSmall};
inline constexpr Rubble sandstone{Sprite::RubbleTan, Sprite::RubbleTanSmall};

inline bool leaves_rubble(const Play& play, const Body& block) {
    return !block.leaves_no_rubble && !play.level.solids_leave_no_rubble;
}

void drop_rubble(Play& play, const Body& block, const Rubble& rubble);

/// Three chunks, and perhaps a nugget.
void drop_gold(Play& play, const Body& block, bool with_nugget);

/// What most solids do as they break: take with them what stood on them, and drop the lamp that hung from them.
void disturb_neighbours(Play& play, Body& block);

inline void spill_drips(Play& play, const Body& tile, Kind drip) {
    for (int count = 0; count < 3; ++count) play.spawn(drip, play.random.beyond(tile.x, tile.y, 0, 16));
}

/// For carved blocks and traps.
void crumble_sandstone(Play& play, Body& block);

/// It all lands right of and below the block's middle, as the original mistypes a range.
void drop_dark_rubble(Play& play, const Body& block);

/// Destroys a thing that is in view and has nothing solid under its corner.
inline void need_support(Play& play, Entity& it, int before, int after) {
    if (play.view.sees(it, before, after) && !play.solid_at(it.x, it.y + 16)) play.destroy(it);
}

inline Rest rest_on_support(Play& play, const Entity& it) {
    return rest_unseen_or_if(play, it, [&] { return play.solid_at(it.x, it.y + 16); });
}

void remove_unsupported_spikes(Play& play);

}  // namespace whipcrack
