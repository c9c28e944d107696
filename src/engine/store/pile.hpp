// The traces that sleep. Some things shed them without end, and at the edge of what is awake they fall asleep before
// they can fade. As a trace changes nothing but itself, their order is no rule, and twins are kept as one.
#pragma once

#include <compare>

#include "base/fixed_vector.hpp"
#include "engine/store/geometry.hpp"

namespace whipcrack {

/// All that tells one trace from another, in the order that they are sorted by.
struct Likeness {
    Kind kind = no_kind;
    double y = 0;
    double x = 0;
    double vx = 0;
    double vy = 0;
    double image = 0;
    double image_speed = 0;
    std::int16_t frames_left = 0;  ///< On its first timer.

    auto operator<=>(const Likeness&) const = default;
};

struct Twins {
    Likeness trace;
    std::uint32_t count = 1;
};

/// The state of every kind of trace.
struct Trace : Entity {
    std::uint32_t twins = 0;  ///< How many it stands for, if it has come out of the pile.
};

inline bool was_piled(const Entity& it) {
    return traits_of(it.kind).has(kind_flag::trace) && static_cast<const Trace&>(it).twins != 0;
}

inline std::uint32_t head_count_of(const Entity& it) { return was_piled(it) ? static_cast<const Trace&>(it).twins : 1; }

inline Twins twins_of(const Entity& it) {
    return {{it.kind, it.y.raw(), it.x.raw(), it.vx.raw(), it.vy.raw(), it.image.raw(), it.image_speed.raw(),
             it.timers[Timer{}]},
            head_count_of(it)};
}

/// One entity that stands for them all.
inline Trace revived(const Twins& twins) {
    const Likeness& trace = twins.trace;
    Trace it;
    it.become(trace.kind);
    it.move_to(Real(trace.x), Real(trace.y));
    it.set_velocity(Real(trace.vx), Real(trace.vy));
    it.image = Real(trace.image);
    it.image_speed = Real(trace.image_speed);
    it.timers[Timer{}] = trace.frames_left;
    it.twins = twins.count;
    return it;
}

class Pile {
public:
    static constexpr std::size_t capacity = 8192;

    void clear() {
        members_.clear();
        swept_ = {};
    }

    [[nodiscard]] bool empty() const { return members_.empty(); }
    [[nodiscard]] const FixedVector<Twins, capacity>& members() const { return members_; }

    /// Whether a Likeness says all that there is to say of it.
    static bool takes(const Entity& it) {
        const KindTraits& row = traits_of(it.kind);
        return row.has(kind_flag::trace) && !it.destroyed && !it.is_distorted() && it.sprite == row.sprite &&
               it.depth == row.depth && it.visible != row.has(kind_flag::hidden);
    }

    /// They must lie outside the areas of the next sweep. False if there is no room.
    bool add(const Twins& twins) {
        Twins* const place = std::ranges::lower_bound(members_, twins.trace, {}, &Twins::trace);
        if (place != members_.end() && place->trace == twins.trace) place->count += twins.count;
        else if (members_.full()) return false;
        else members_.insert(place, twins);
        return true;
    }

    /// Takes out those under some pixels. It finds them by halving, row by row.
    template <class Action>
    [[gnu::noinline]] void take_inside(const Box& pixels, Action action) {
        Twins* kept = members_.begin();
        Twins* unmoved = kept;
        each_near(pixels, [&](Twins& twins) {
            if (!Probe(pixels).meets(revived(twins))) return;
            action(twins);
            kept = kept == unmoved ? &twins : std::copy(unmoved, &twins, kept);
            unmoved = &twins + 1;
        });
        if (kept == unmoved) return;
        members_.resize(static_cast<std::size_t>(std::copy(unmoved, members_.end(), kept) - members_.begin()));
    }

    /// As `take_inside` both, but it costs nothing while they stay the same.
    template <class Action>
    void sweep(const Box& one, const Box& other, Action action) {
        if (empty()) return;
        if (std::exchange(swept_[0], one) != one) take_inside(one, action);
        if (std::exchange(swept_[1], other) != other) take_inside(other, action);
    }

    template <class Action>
    void take_all(Action action) {
        for (const Twins& twins : members_) action(twins);
        clear();
    }

private:
    /// The first from `at` on that fails a test. It is mostly very near.
    template <class Test>
    static Twins* skip(Twins* at, Twins* end, Test test) {
        if (at == end || !test(at->trace)) return at;
        return std::partition_point(at + 1, end, [&](const Twins& twins) { return test(twins.trace); });
    }

    /// Visits in order all that are under the pixels, and those that miss them by less than rounding can make up.
    template <class Action>
    void each_near(const Box& pixels, Action action) {
        for (Twins* at = members_.begin(); at != members_.end();) {
            const Kind kind = at->trace.kind;
            const SpriteInfo& sprite = shape_of(traits_of(kind).sprite);
            const Box near = grown(
                {pixels.left - sprite.box.right + sprite.origin_x, pixels.top - sprite.box.bottom + sprite.origin_y,
                 pixels.right - sprite.box.left + sprite.origin_x, pixels.bottom - sprite.box.top + sprite.origin_y},
                1);
            Twins* const kind_end = skip(at, members_.end(), [&](const Likeness& it) { return it.kind == kind; });
            at = skip(at, kind_end, [&](const Likeness& it) { return it.y <= near.top; });
            while (at != kind_end && at->trace.y < near.bottom) {
                const double y = at->trace.y;
                at = skip(at, kind_end, [&](const Likeness& it) { return it.y == y && it.x <= near.left; });
                while (at != kind_end && at->trace.y == y && at->trace.x < near.right) action(*at++);
                at = skip(at, kind_end, [&](const Likeness& it) { return it.y == y; });
            }
            at = kind_end;
        }
    }

    std::array<Box, 2> swept_{};  ///< No member is in these.
    FixedVector<Twins, capacity> members_;
};

}  // namespace whipcrack
