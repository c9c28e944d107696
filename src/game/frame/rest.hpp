// Which entities may be left out of a frame. See engine/store/waking_set.hpp.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// For one at a standstill, of a kind that is `restful`.
Rest rest_of(Play& play, Entity& entity);

/// What the rests that go by place depend on. They are minded afresh only when that has changed.
class Sentry {
public:
    explicit Sentry(Play& play) : play_(play) { mind_all(); }

    [[gnu::always_inline]] void mind() {
        if (play_.view.x != view_x_ || play_.view.y != view_y_ ||
            any_lane(std::bit_cast<FourInts>(hero_position() != hero_))) [[unlikely]]
            mind_all();
    }

private:
    [[nodiscard]] TwoDoubles hero_position() const {
        return play_.player.present ? play_.hero().position() : TwoDoubles{};
    }
    void mind_all();

    Play& play_;
    int view_x_ = 0;
    int view_y_ = 0;
    TwoDoubles hero_{};
};

/// The plain way: whether each that rests would be given a rest now.
bool all_may_rest(Play& play);

}  // namespace whipcrack
