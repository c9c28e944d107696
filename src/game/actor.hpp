// An entity with the fields that the rules share between families.
#pragma once

#include <cassert>
#include <cstdint>
#include <utility>

#include "engine/entity.hpp"
#include "engine/pile.hpp"
#include "game/own_state.hpp"

namespace whipcrack {

enum class Facing : std::uint8_t { Left, Right };

constexpr int sign(Facing facing) { return facing == Facing::Left ? -1 : 1; }
constexpr Facing opposite(Facing facing) { return facing == Facing::Left ? Facing::Right : Facing::Left; }
constexpr Facing facing_towards(Real target, Real from) { return target < from ? Facing::Left : Facing::Right; }

template <class Value>
constexpr Value by_side(Facing facing, Value left, Value right) {
    return facing == Facing::Left ? left : right;
}

/// What a creature is doing. Each kind uses a few of these.
enum class Status : std::uint8_t {
    Idle,
    Walking,
    Attacking,
    Hanging,
    Hopping,
    Recovering,
    Crawling,
    Squirting,
    Drowned,
    Patrolling,
    Following,
    Throwing,
    Running,
    Yelling,
    Thrown,
    Leaving,
    ForSale,
    Kissing,
    Flying,
    Climbing,
    Clinging,
    Turning,
    Eating,
    Digesting,
    Hovering,
    Dormant,
    Waking,
    Conjuring,
    Stunned,
    Dead,
};

/// For items, and for monsters, which can be carried once they are down.
struct Portable {
    int cost = 0;
    Contacts contacts;  ///< As of its last move.
    bool armed = false;
    std::uint8_t sparkle : 4 = 0;
    bool held : 1 = false;
    bool heavy : 1 = false;
    bool can_pick_up : 1 = true;
    bool safe : 1 = false;  ///< Just thrown, and harmless to the thrower.
    bool for_sale : 1 = false;
    bool is_prize : 1 = false;
    bool unused : 1 = true;
    bool trapped : 1 = false;
    bool stuck : 1 = false;
    bool sticky : 1 = false;
    bool shatters : 1 = true;
};

/// For monsters and the Damsel.
struct Creature {
    int hit_points = 0;
    int counter = 0;  ///< Frames left of what it is doing.
    std::uint8_t frames_burning = 0;
    std::uint8_t frames_to_sacrifice = 20;
    std::uint8_t frames_immune = 0;
    std::int8_t blood_left = 4;
    Status status = Status::Idle;
    Facing facing = Facing::Left;
    bool mourned = false;  ///< Its death has been counted.
    bool bounced : 1 = false;
    bool bloodless : 1 = false;
    bool swimming : 1 = false;
    bool counts_as_kill : 1 = true;

    [[nodiscard]] bool is_down() const { return status >= Status::Stunned; }
    void turn_round() { facing = opposite(facing); }
};

struct Actor : Entity, Portable, Creature {
    Real gravity;
    OwnState own;

    template <class State>
    [[nodiscard]] State& as() {
        // An actor that the world had no room for never ran its `create`.
        if (!std::holds_alternative<State>(own)) {
            assert(destroyed);
            own = State{};
        }
        return *std::get_if<State>(&own);
    }
    template <class State>
    [[nodiscard]] const State& as() const {
        return std::get<State>(own);
    }

    /// How many it stands for: see engine/pile.hpp.
    [[nodiscard]] std::uint32_t head_count() const {
        const auto* trace = std::get_if<own::Trace>(&own);
        return trace != nullptr ? trace->head_count : 1;
    }

    [[nodiscard]] int width() const { return info(sprite).width; }
    [[nodiscard]] int height() const { return info(sprite).height; }
    [[nodiscard]] bool faster_than(int speed) const { return abs(vx) > speed || abs(vy) > speed; }
    [[nodiscard]] bool at_rest() const { return vx == 0 && vy == 0; }
};

inline Twins twins_of(const Actor& actor) {
    Twins twins = twins_of(static_cast<const Entity&>(actor));
    twins.trace.gravity = actor.gravity.raw();
    twins.count = actor.head_count();
    return twins;
}

inline void take_after(Actor& actor, const Twins& twins) {
    take_after(static_cast<Entity&>(actor), twins);
    actor.gravity = Real(twins.trace.gravity);
    actor.own = own::Trace{twins.count};
}

static_assert(sizeof(Actor) <= 208, "a copy of Olmec's level would pass 128 KiB");

}  // namespace whipcrack
