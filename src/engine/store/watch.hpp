// Where the view and the player were when they were last looked at, for those that rest while unseen or alone.
#pragma once

#include "engine/store/cells.hpp"
#include "engine/store/geometry.hpp"
#include "engine/store/view.hpp"

namespace whipcrack {

class Watch {
public:
    /// No rule that rests unseen acts from further before the view's top left, or after its bottom right.
    static constexpr int margin_before = 20;
    static constexpr int margin_after = 16;

    /// The view's corner, and that of the area around the player. The area is in whole cells, so it seldom changes.
    [[gnu::always_inline]] static FourInts corners_for(const View& view, TwoDoubles player) {
        const FourInts places = picked<0, 1, 4, 5>(FourInts{view.x, view.y}, round_four(player, player));
        return (places - FourInts{0, 0, player_margin, player_margin}) & FourInts{-1, -1, -cell_size, -cell_size};
    }

    [[nodiscard, gnu::always_inline]] bool is_at(FourInts corners) const {
        return !any_lane(corners != std::bit_cast<FourInts>(corners_));
    }
    void move_to(FourInts corners) { corners_ = std::bit_cast<std::array<int, 4>>(corners); }

    [[nodiscard]] View view() const { return {corners_[0], corners_[1]}; }
    /// Whoever has its position within the margins, and may rest, has its box in here.
    [[nodiscard]] Box reach_of_view() const { return grown(view().box(), view_margin); }
    /// That, in whole cells.
    [[nodiscard]] Box around_view() const {
        const int left = (corners_[0] - view_margin) & -cell_size;
        const int top = (corners_[1] - view_margin) & -cell_size;
        constexpr int more = (2 * view_margin) + cell_size;
        return {left, top, left + View::width + more, top + View::height + more};
    }
    [[nodiscard]] Box around_player() const {
        constexpr int size = (2 * player_margin) + cell_size;
        return {corners_[2], corners_[3], corners_[2] + size, corners_[3] + size};
    }

    /// Whether it may have such a rest. It is found again by its box, so its position must be near that.
    [[nodiscard]] bool is_clear_for(Rest rest, const Entity& entity) const {
        const FourInts box = extent_of(entity);
        if (!Probe(box + FourInts{-8, -8, 3, 3}).meets(corners_of(pixel_at(entity.x, entity.y)))) return false;
        if (rest == Rest::WhileAlone) return !Probe(around_player()).meets(box);
        return !Probe(view().box()).meets(box) && !view().sees(entity, margin_before, margin_after);
    }

private:
    static constexpr int view_margin = 25;
    static constexpr int player_margin = 32;

    std::array<int, 4> corners_{0, 0, 1, 1};  ///< At first, none that can be.
};

}  // namespace whipcrack
