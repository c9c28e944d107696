// Which entities may be left out of a frame. See engine/store/waking_set.hpp.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// For one at a standstill, of a kind that is `restful`.
Repose rest_of(Play& play, Entity& entity);

/// Stirs what rests unseen, or alone, if the view or the player has come near it.
[[gnu::always_inline]] inline void mind_neighbours(Play& play) {
    play.world.entities.watch(play.view, play.player.present ? play.hero().position() : TwoDoubles{});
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
