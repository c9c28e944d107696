// What the engine knows of the things in a room.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "base/branchless.hpp"
#include "engine/math/lanes.hpp"
#include "engine/math/real.hpp"
#include "engine/math/trig.hpp"
#include "engine/store/kinds.hpp"
#include "engine/store/timers.hpp"

namespace whipcrack {

/// Where an entity is kept: see berth.hpp.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = 0xFFFF'FFFF;

/// A place in the order of things: see ranks.hpp.
using Rank = std::uint64_t;

/// For how long an entity can be left out of every pass of the frame, unless a rule takes hold of it.
enum class Rest : std::uint8_t {
    None,
    WhileUnseen,
    WhileAlone,        ///< Until the player comes within a cell of it.
    WhileUndisturbed,  ///< Until what is kept by place changes within a cell of its box: a solid, a liquid, leaves.
    ForGood,
};

/// With a vigil, one that rests still has its rules called. They must leave it where and as it is.
struct Repose {
    Rest rest = Rest::None;
    bool has_vigil = false;
    bool idles = false;  ///< Even if it is not animated and has no timer running: see idlers.hpp.
    bool is_met = true;  ///< If not, and it has a layer, it is never looked for by its box.

    Repose(Rest plain) : rest(plain) {}  // NOLINT(google-explicit-constructor)
};

inline Repose with_vigil(Repose repose) {
    repose.has_vigil = true;
    return repose;
}

struct Presence {
    bool destroyed = false;
    bool asleep = false;

    /// Only what is active acts, and only it is found by queries.
    [[nodiscard]] bool active() const { return std::bit_cast<std::uint16_t>(*this) == 0; }
};

/// What everything has. Terrain has no more than this.
struct Body : Presence {
    Kind kind = no_kind;
    Sprite sprite = no_sprite;  ///< Change an Entity's with `show`, and a block's only when new or in `each_body`.
    bool is_terrain : 1 = false;
    bool invincible : 1 = false;
    bool shop_wall : 1 = false;
    bool leaves_no_rubble : 1 = false;
    bool holds_ruby : 1 = false;
    bool keeps_to_cell : 1 = false;  ///< See places.hpp.
    bool removed : 1 = false;
    bool unsettled : 1 = false;    ///< Its rank is to be looked at again: see lineup.hpp.
    std::uint8_t words : 6 = 0;    ///< The size of an entity's berth.
    bool keeps_vigil : 1 = false;  ///< If it rests.
    bool restless : 1 = false;     ///< It was found unable to rest, and is seldom asked again.
    Real x;
    Real y;
    Rank rank = 0;

    [[nodiscard]] TwoDoubles position() const { return TwoDoubles{x.raw(), y.raw()}; }
    [[nodiscard]] bool is(Kind family) const { return members_of(family).has(kind); }
};

/// Names one entity for good: a later user of its slot does not answer to it.
struct Ref {
    std::uint32_t serial = 0;
    Slot slot = no_slot;

    explicit operator bool() const { return serial != 0; }
    bool operator==(const Ref&) const = default;
};

/// The edges that meet walls, from the entity's position. Right and bottom lie just outside it.
struct Bounds {
    std::int8_t left = 0;
    std::int8_t top = 0;
    std::int8_t right = 0;
    std::int8_t bottom = 0;
};

/// Which of those edges are against something solid.
struct Contacts {
    bool left : 1 = false;
    bool right : 1 = false;
    bool top : 1 = false;
    bool bottom : 1 = false;

    bool operator==(const Contacts&) const = default;
    [[nodiscard]] bool side() const { return left || right; }
};

/// How an entity looked when the frame was drawn, which is before it was animated.
struct Pose {
    float at_x = 0;
    float at_y = 0;
    Sprite sprite = no_sprite;
    std::int16_t image = 0;

    bool operator==(const Pose&) const = default;
    [[nodiscard]] Real x() const { return Real(at_x); }
    [[nodiscard]] Real y() const { return Real(at_y); }
};

struct Distortion {
    std::int8_t scale_x = 1;
    bool turned = false;  ///< See `Entity::angle`.

    [[nodiscard]] bool is_distorted() const {
        return std::bit_cast<std::uint16_t>(*this) != std::bit_cast<std::uint16_t>(Distortion{});
    }
};

/// The fields that every frame reads of every entity come first, to share cache lines.
struct Entity : Body, Distortion {
    bool visible = true;
    Rest rest = Rest::None;
    Slot slot = no_slot;
    std::array<Slot, 3> next_in_list{};
    Slot next_nearby = no_slot;  ///< In its cell's chain, or among its layer's strays.
    Rank listed_rank = 0;        ///< As the lists last took it up. It grows along each.
    std::int32_t depth = 0;      ///< Greater is further back.
    std::int32_t sorted_depth = 0;
    Pose drawn;
    std::uint32_t box_index = 0;  ///< Among the waking.
    Real image;
    Real image_speed = 1;
    Point previous;  ///< Where the frame began.
    Timers timers;
    Bounds bounds;
    std::uint32_t serial = 0;
    Real vx;
    Real vy;
    Real angle;  ///< Change it with `turn_to`.

    [[nodiscard]] Ref ref() const { return {serial, slot}; }

    /// As its kind's row has it, before any rule has run.
    void become(Kind new_kind) {
        const KindTraits& traits = traits_of(new_kind);
        kind = new_kind;
        sprite = traits.sprite;
        depth = sorted_depth = traits.depth;
        visible = !traits.has(kind_flag::hidden);
    }

    [[nodiscard]] int width() const { return shape_of(sprite).width; }
    [[nodiscard]] int height() const { return shape_of(sprite).height; }

    /// The animation runs on, unless the new sprite is too short for it.
    void show(Sprite next) {
        sprite = next;
        if (image.raw() >= sprite_tables.frames[index_of(next)]) image = 0;
    }

    void turn_to(Real degrees) {
        angle = degrees;
        turned = degrees.raw() != 0;
    }
    [[nodiscard]] SineCosine turn() const { return turned ? sine_cosine(to_radians(angle)) : SineCosine{}; }

    void start_timer(Timer timer, int frames) { timers[timer] = static_cast<std::int16_t>(frames); }
    [[nodiscard]] int frames_left(Timer timer) const { return timers[timer]; }

    /// Says whether the animation has come round.
    bool animate() {
        const auto [next, comes_round] = next_image();
        image = next;
        return comes_round;
    }
    [[nodiscard]] bool is_animated() const { return next_image().first.raw() != image.raw(); }

    void strike_pose() { drawn = pose(); }
    [[nodiscard]] Pose pose() const {
        using TwoFloats = float __attribute__((vector_size(8)));
        const auto at = __builtin_convertvector(position(), TwoFloats);
        const std::size_t shown = only_if(all_of(visible, active()), index_of(sprite) ^ index_of(no_sprite));
        return {at[0], at[1], static_cast<Sprite>(shown ^ index_of(no_sprite)), shown_image()};
    }
    [[nodiscard]] std::int16_t shown_image() const { return static_cast<std::int16_t>(whole_part(image)); }

    [[nodiscard]] bool faster_than(int speed) const { return abs(vx) > speed || abs(vy) > speed; }
    [[nodiscard]] bool at_rest() const { return vx == 0 && vy == 0; }
    /// Exactly, with no tolerance.
    [[nodiscard]] bool is_still() const {
        return !any_lane(std::bit_cast<FourInts>(TwoDoubles{vx.raw(), vy.raw()} != 0));
    }
    void set_velocity(Real across, Real down) {
        vx = across;
        vy = down;
    }
    void move_to(Real new_x, Real new_y) {
        x = new_x;
        y = new_y;
    }

private:
    [[nodiscard]] std::pair<Real, bool> next_image() const {
        // In vectors, where a comparison gives a mask and needs no branch.
        const TwoDoubles frames{sprite_tables.frames[index_of(sprite)]};
        const TwoDoubles next{(image + image_speed).raw()};
        const auto comes_round = std::bit_cast<FourInts>(next >= frames);
        const auto taken_off = std::bit_cast<TwoDoubles>(comes_round & std::bit_cast<FourInts>(frames));
        return {Real(next[0] - taken_off[0]), comes_round[0] != 0};
    }
};

/// Which of a sprite's frames an image number shows.
inline int frame_of(const SpriteInfo& sprite, int image) {
    const int count = sprite.frames;
    return image >= 0 && image < count ? image : count == 0 ? 0 : ((image % count) + count) % count;
}

}  // namespace whipcrack
