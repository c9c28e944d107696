// Which entities may be left out of a frame. See engine/store/waking_set.hpp.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// For one at a standstill, of a kind that is `restful`.
Repose rest_of(Play& play, Entity& entity);

/// Stirs what rests unseen, or alone, if the view or the player has come near it. No rule that allows such a rest sees
/// past the margins.
[[gnu::always_inline]] inline void mind_neighbours(Play& play) {
    constexpr int margin = 24;
    const TwoDoubles hero = play.player.present ? play.hero().position() : TwoDoubles{};
    const FourInts places = picked<0, 1, 4, 5>(FourInts{play.view.x, play.view.y}, round_four(hero, hero));
    const FourInts margins{margin, margin, margin + (cell_size / 2), margin + (cell_size / 2)};
    // In whole cells, so that they seldom change.
    play.world.entities.watch((places - margins) & -cell_size,
                              FourInts{View::width, View::height} + (2 * margins) + cell_size);
}

/// Where the view and the player are, which is quicker to look at than to mind.
class Whereabouts {
public:
    explicit Whereabouts(Play& play)
        : view_(&play.view), hero_(play.player.present ? &play.hero() : &play.world.spare.entity()), last_(now()) {}

    /// Since the last call.
    [[gnu::always_inline]] bool have_changed() {
        const Bits places = now();
        if (!any_lane(places.hero != last_.hero) && places.view == last_.view) return false;
        last_ = places;
        return true;
    }

private:
    struct Bits {
        FourInts hero;
        std::uint64_t view;
    };

    [[nodiscard]] Bits now() const {
        return {std::bit_cast<FourInts>(hero_->position()),
                std::bit_cast<std::uint64_t>(std::array{view_->x, view_->y})};
    }

    const View* view_;
    const Body* hero_;
    Bits last_;
};

/// The plain way: whether each that rests would be given a rest now.
bool all_may_rest(Play& play);

}  // namespace whipcrack
