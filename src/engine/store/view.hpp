// The part of the room that is on the screen.
#pragma once

#include <algorithm>

#include "engine/math/box.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

struct View {
    static constexpr int width = 320;
    static constexpr int height = 240;

    int x = 0;
    int y = 0;
    int border_x = 0;  ///< How near the target may come to an edge before the view moves.
    int border_y = 0;
    Kind target = no_kind;

    [[nodiscard]] Box box() const { return {x, y, x + width - 1, y + height - 1}; }

    /// Whether a position is on the screen, or less than a margin before its top left or after its bottom right.
    [[nodiscard]] bool sees(const Body& body, int before, int after) const {
        const TwoDoubles corner{1.0 * x, 1.0 * y};
        return both_less(corner - before, body.position()) &&
               both_less(body.position(), corner + TwoDoubles{width, height} + after);
    }

    /// Whether a position is more than a margin off the screen.
    [[nodiscard]] bool has_lost(const Body& body, int margin) const {
        return body.x < x - margin || body.x > x + width + margin || body.y < y - margin ||
               body.y > y + height + margin;
    }

    void follow(const Body& body, int room_width, int room_height) {
        x = std::min(std::max(keeping(rounded(body.x), x, width, border_x), 0), room_width - width);
        y = std::min(std::max(keeping(rounded(body.y), y, height, border_y), 0), room_height - height);
    }

private:
    static constexpr int keeping(int target, int start, int size, int border) {
        if (2 * border >= size) return target - (size / 2);
        return std::clamp(start, target + border - size, target - border);
    }
};

}  // namespace whipcrack
