// Where an entity is, as a box.
#pragma once

#include <algorithm>
#include <cassert>

#include "engine/math/box.hpp"
#include "engine/math/lanes.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

/// A part of the room for putting to sleep and waking. Its right and bottom edges belong to it.
struct Region {
    Real left;
    Real top;
    Real width;
    Real height;

    /// The pixels that a box must meet to be inside.
    [[nodiscard, gnu::always_inline]] Box pixels() const {
        const TwoDoubles near{left.raw(), top.raw()};
        constexpr FourInts negated{-1, -1, 0, 0};
        return std::bit_cast<Box>((floor_four(-near, near + TwoDoubles{width.raw(), height.raw()}) ^ negated) -
                                  negated);
    }
};

/// A box's corners, as left, top, right and bottom.
[[gnu::always_inline]] inline FourInts corners_of(const Box& box) {
    return FourInts{box.left, box.top, box.right, box.bottom};
}
[[gnu::always_inline]] inline Box box_with(FourInts corners) {
    return {corners[0], corners[1], corners[2], corners[3]};
}

/// The top left and the bottom right of a rectangle given by any two opposite corners.
[[gnu::always_inline]] inline auto in_order(Real x1, Real y1, Real x2, Real y2) {
    struct {
        TwoDoubles near;
        TwoDoubles far;
    } const corners{{std::min(x1.raw(), x2.raw()), std::min(y1.raw(), y2.raw())},
                    {std::max(x1.raw(), x2.raw()), std::max(y1.raw(), y2.raw())}};
    return corners;
}

/// The pixels under such a rectangle.
[[gnu::always_inline]] inline Box area_between(Real x1, Real y1, Real x2, Real y2) {
    const auto [near, far] = in_order(x1, y1, x2, y2);
    return box_with(floor_four(near, far));
}

[[gnu::always_inline]] inline Box pixel_at(Real x, Real y) {
    const TwoDoubles point{x.raw(), y.raw()};
    const FourInts pixel = floor_four(point, point);
    return {pixel[0], pixel[1], pixel[0], pixel[1]};
}

/// A rectangle for a query to the pixel. Its corners are cut down to test boxes, but rounded to test pixels.
struct FineArea {
    Box boxes;
    Box pixels;
};

inline FineArea fine_area_between(Real x1, Real y1, Real x2, Real y2) {
    const auto [near, far] = in_order(x1, y1, x2, y2);
    return {box_with(floor_four(near, far)), box_with(round_four(near, far))};
}

[[gnu::always_inline]] constexpr bool overlap(const Box& a, const Box& b) {
    // One test of signs, as four branches would often be guessed wrong.
    return ((std::int64_t{b.right} - a.left) | (std::int64_t{a.right} - b.left) | (std::int64_t{b.bottom} - a.top) |
            (std::int64_t{a.bottom} - b.top)) >= 0;
}

constexpr Box intersection(const Box& a, const Box& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

/// Unlike `overlap`, it is false for a box whose corners are out of order.
constexpr bool share_a_pixel(const Box& a, const Box& b) {
    const Box both = intersection(a, b);
    return both.left <= both.right && both.top <= both.bottom;
}

constexpr Box around_both(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

constexpr Box grown(const Box& box, int by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }

/// For an entity that is distorted, or has no sprite.
[[gnu::pure]] FourInts unusual_corners_of(const Entity& entity);

[[gnu::always_inline]] inline FourInts corners_of(const Entity& entity) {
    if (entity.is_distorted() || entity.sprite == no_sprite) [[unlikely]]
        return unusual_corners_of(entity);
    const auto& [near, far] = sprite_tables.edges[index_of(entity.sprite)];
    return round_four(TwoDoubles{near[0], near[1]} + entity.position(),
                      TwoDoubles{far[0], far[1]} + entity.position() - 1);
}
[[gnu::always_inline]] inline Box box_of(const Entity& entity) { return box_with(corners_of(entity)); }

/// An entity with no sprite counts as the point where it is.
[[gnu::always_inline]] inline FourInts extent_of(const Entity& entity) {
    return entity.sprite != no_sprite ? corners_of(entity) : corners_of(pixel_at(entity.x, entity.y));
}

/// The lines of pixels that lie just outside the four edges of an entity's bounds, and are as long.
struct Surround {
    Box inner;
    Box outer;

    [[nodiscard]] Box left() const { return {outer.left, inner.top, outer.left, inner.bottom}; }
    [[nodiscard]] Box right() const { return {outer.right, inner.top, outer.right, inner.bottom}; }
    [[nodiscard]] Box above() const { return {inner.left, outer.top, inner.right, outer.top}; }
    [[nodiscard]] Box below() const { return {inner.left, outer.bottom, inner.right, outer.bottom}; }
};

[[gnu::always_inline]] inline Surround surround_of(const Entity& entity) {
    const Bounds& edge = entity.bounds;
    const TwoDoubles near = entity.position() + TwoDoubles{1.0 * edge.left, 1.0 * edge.top};
    const TwoDoubles far = entity.position() + TwoDoubles{1.0 * edge.right, 1.0 * edge.bottom};
    return {box_with(round_four(near, far - 1)), box_with(round_four(near - 1, far + 1 - 1))};
}

/// One box, made ready to be tried against many.
class Probe {
public:
    explicit Probe(FourInts corners) : limits_(picked<2, 3, 0, 1>(corners, corners) ^ far_corner) {}
    explicit Probe(const Box& box) : Probe(corners_of(box)) {}

    /// As `overlap`.
    [[nodiscard, gnu::always_inline]] bool meets(FourInts corners) const { return !any_lane(sides_missed(corners)); }
    [[nodiscard]] bool holds(FourInts corners) const { return meets(picked<2, 3, 0, 1>(corners, corners)); }
    [[nodiscard, gnu::always_inline]] FourInts sides_missed(FourInts corners) const {
        return (corners ^ far_corner) > limits_;
    }
    [[nodiscard, gnu::always_inline]] bool meets(const Entity& entity) const { return meets(corners_of(entity)); }

private:
    /// Flipping a number's bits turns "at least" into "at most", so that one comparison does all four edges.
    static constexpr FourInts far_corner{0, 0, -1, -1};

    FourInts limits_;
};

/// A large area, made ready for many entities, most of which are so far inside that their positions settle it.
class Enclosure {
public:
    explicit Enclosure(const Box& pixels) : probe_(pixels) {
        const Box core = grown(pixels, -sprite_tables.widest_gap - 1);
        near_ = TwoDoubles{1.0 * core.left, 1.0 * core.top};
        far_ = TwoDoubles{1.0 * core.right, 1.0 * core.bottom};
    }

    /// If not, it may still meet the area.
    [[nodiscard, gnu::always_inline]] bool is_well_inside(const Entity& entity) const {
        const TwoDoubles at = entity.position();
        const bool is_inside = !any_lane(std::bit_cast<FourInts>((at < near_) | (at > far_))) && !entity.is_distorted();
        assert(!is_inside || probe_.meets(extent_of(entity)));
        return is_inside;
    }

private:
    Probe probe_;
    TwoDoubles near_;
    TwoDoubles far_;
};

/// An area, made ready for many entities, most of which are so far off that their positions settle it.
class Vicinity {
public:
    Vicinity(TwoDoubles middle, TwoDoubles reach) : middle_(middle), reach_(reach) {}
    explicit Vicinity(FourInts corners) {
        const TwoDoubles far{1.0 * corners[2], 1.0 * corners[3]};
        middle_ = (TwoDoubles{1.0 * corners[0], 1.0 * corners[1]} + far) / 2;
        reach_ = magnitudes(far - middle_);
    }

    /// If not, its box may still miss the area.
    [[nodiscard, gnu::always_inline]] bool is_far(const Entity& it) const {
        const TwoDoubles gap = magnitudes(it.position() - middle_) - reach_;
        return any_lane(std::bit_cast<FourInts>(gap > sprite_tables.reaches[index_of(it.sprite)])) && it.scale_x <= 1;
    }

private:
    TwoDoubles middle_;
    TwoDoubles reach_;
};

/// The distance between two boxes' nearest pixels.
Real gap_between(const Box& a, const Box& b);
Real gap_between(const Box& box, Point point);

}  // namespace whipcrack
