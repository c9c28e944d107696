// Where an entity is, as a box and to the pixel.
#pragma once

#include <algorithm>

#include "engine/box.hpp"
#include "engine/entity.hpp"
#include "engine/silhouettes.hpp"

namespace whipcrack {

/// A part of the room for putting to sleep and waking. Its right and bottom edges belong to it.
struct Region {
    Real left;
    Real top;
    Real width;
    Real height;

    /// The pixels that a box must meet to be inside.
    [[nodiscard]] constexpr Box pixels() const {
        return {ceiled(left), ceiled(top), floored(left + width), floored(top + height)};
    }
};

/// The pixels under a rectangle given by two opposite corners.
[[gnu::always_inline]] constexpr Box area_between(Real x1, Real y1, Real x2, Real y2) {
    const int a = floored(x1);
    const int b = floored(y1);
    const int c = floored(x2);
    const int d = floored(y2);
    return {std::min(a, c), std::min(b, d), std::max(a, c), std::max(b, d)};
}

/// A rectangle for a query to the pixel. Its corners are cut down to test boxes, but rounded to test pixels.
struct FineArea {
    Box boxes;
    Box pixels;
};

constexpr FineArea fine_area_between(Real x1, Real y1, Real x2, Real y2) {
    return {area_between(x1, y1, x2, y2), area_between(rounded(x1), rounded(y1), rounded(x2), rounded(y2))};
}

[[gnu::always_inline]] constexpr bool overlap(const Box& a, const Box& b) {
    // One test of signs, as four branches would often be guessed wrong.
    return ((std::int64_t{b.right} - a.left) | (std::int64_t{a.right} - b.left) | (std::int64_t{b.bottom} - a.top) |
            (std::int64_t{a.bottom} - b.top)) >= 0;
}

constexpr Box grown(const Box& box, int by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }

Box transformed_box(const Entity& entity);

/// Indexed by Sprite: its box from its origin, with right and bottom just outside.
inline constexpr auto sprite_edges = [] {
    std::array<std::array<double, 4>, sprite_count> edges{};
    for (std::size_t index = 0; index < sprite_count; ++index) {
        const SpriteInfo& it = info(static_cast<Sprite>(index));
        edges[index] = {1.0 * (it.box.left - it.origin_x), 1.0 * (it.box.top - it.origin_y),
                        1.0 * (it.box.right - it.origin_x + 1), 1.0 * (it.box.bottom - it.origin_y + 1)};
    }
    return edges;
}();

[[gnu::always_inline]] inline Box box_of(const Entity& entity) {
    if (entity.scale_x != 1 || entity.angle.raw() != 0 || entity.sprite == Sprite::None) [[unlikely]]
        return transformed_box(entity);
    // Two edges at a time, rounded as `round_wide` does it.
    using Two = double __attribute__((vector_size(16)));
    using Four = std::int32_t __attribute__((vector_size(16)));
    const auto& [left, top, beyond, below] = sprite_edges[static_cast<std::size_t>(entity.sprite)];
    const Two at{entity.x.raw(), entity.y.raw()};
    const auto near = std::bit_cast<Four>(Two{left, top} + at + rounding_shift);
    const auto far = std::bit_cast<Four>(Two{beyond, below} + at - 1 + rounding_shift);
    return {near[0], near[2], far[0], far[2]};
}

/// An entity with no sprite counts as the point where it is.
[[gnu::always_inline]] inline Box extent_of(const Entity& entity) {
    return entity.sprite != Sprite::None ? box_of(entity) : area_between(entity.x, entity.y, entity.x, entity.y);
}
[[gnu::always_inline]] inline bool is_inside(const Entity& entity, const Box& region) {
    return overlap(extent_of(entity), region);
}

/// Positions from which an entity's box meets a region, whatever its sprite, so long as that is not `far_reaching`.
class Heartland {
public:
    explicit Heartland(const Box& region)
        : left_(region.left + margin),
          top_(region.top + margin),
          right_(region.right - margin),
          bottom_(region.bottom - margin) {}

    /// False says nothing.
    [[nodiscard]] bool holds(const Entity& entity) const {
        const double x = entity.x.raw();
        const double y = entity.y.raw();
        return x >= left_ && x <= right_ && y >= top_ && y <= bottom_ &&
               !far_reaching[static_cast<std::size_t>(entity.sprite)];
    }

private:
    static constexpr int margin = 16;

    /// Indexed by Sprite: whether its box, turned or mirrored, might lie wholly beyond the margin.
    static constexpr auto far_reaching = [] {
        std::array<bool, sprite_count + 1> table{};
        for (std::size_t index = 0; index < sprite_count; ++index) {
            const auto& [left, top, beyond, below] = sprite_edges[index];
            table[index] = std::max({left, top, -beyond, -below}) > (margin / 2.0);
        }
        return table;
    }();

    double left_;
    double top_;
    double right_;
    double bottom_;
};

/// The distance between two boxes' nearest pixels.
Real gap_between(const Box& a, const Box& b);
Real gap_between(const Box& box, Point point);

/// The pixels that an entity covers in its present frame.
class Coverage {
public:
    Coverage(const Entity& entity, const Silhouettes& silhouettes);

    [[nodiscard]] bool covers(int x, int y) const;
    [[nodiscard]] bool covers_any_of(const Box& area) const;
    [[nodiscard]] bool touches(const Coverage& other) const;

    /// For a line one pixel thick, upright or level.
    [[nodiscard]] bool crosses(const Box& line) const;

private:
    const Entity* entity_;
    const std::uint8_t* silhouette_ = nullptr;
    Box box_;
    Box outline_;  ///< In the sprite's own pixels.
};

}  // namespace whipcrack
