// What a kind does at each stage of the frame. A row of engine/kinds.def names one of these.
#pragma once

#include <array>
#include <initializer_list>

#include "game/play.hpp"

namespace whipcrack {

using Rule = void (*)(Play&, Actor&);
using SolidRule = void (*)(Play&, Body&);

/// What happens on each frame that an actor touches, to the pixel, one of some family.
struct Meeting {
    using WithActor = void (*)(Play&, Actor& self, Actor& other);
    using WithSolid = void (*)(Play&, Actor& self, Body& other);

    constexpr Meeting() = default;
    constexpr Meeting(Kind with, WithActor rule) : family(with), with_actor(rule) {}
    constexpr Meeting(Kind with, WithSolid rule) : family(with), with_solid(rule) {}

    Kind family = Kind::None;
    WithActor with_actor = nullptr;
    WithSolid with_solid = nullptr;
};

struct TimerRule {
    Timer timer{};
    Rule rule = nullptr;
};

/// What the mouse's left button does over an actor, or that the mouse has left it.
enum class Click : std::uint8_t { Press, Release, Leave };

/// Whatever is left out here is done as the kind's parent does it.
struct Behaviour {
    Rule create = nullptr;
    Rule destroy = nullptr;
    SolidRule lay = nullptr;      ///< In place of `create`, for what may be terrain.
    SolidRule crumble = nullptr;  ///< In place of `destroy`, for solids.
    Rule begin_step = nullptr;
    std::array<TimerRule, 6> timers{};
    void (*key_pressed)(Play&, Actor&, Button) = nullptr;
    void (*clicked)(Play&, Actor&, Click) = nullptr;
    Rule step = nullptr;
    Rule outside_room = nullptr;
    std::array<Meeting, 8> meetings{};
    Rule end_step = nullptr;
    Rule on_draw = nullptr;  ///< What drawing changes in the original. Pictures are media's job.
    Rule animation_end = nullptr;
    Rule room_end = nullptr;
};

namespace behaviour {
// NOLINTBEGIN(readability-redundant-declaration): many kinds share one
#define KIND(id, name, parent, sprite, depth, flags, what) extern const Behaviour what;
#include "engine/kinds.def"
#undef KIND
// NOLINTEND(readability-redundant-declaration)
}  // namespace behaviour

// Rules that many kinds share.

inline void do_nothing(Play& /*play*/, Actor& /*self*/) {}
inline void vanish(Play& play, Actor& self) { play.destroy(self); }
inline void vanish_on_meeting(Play& play, Actor& self, Body& /*other*/) { play.destroy(self); }
inline void destroy_other(Play& play, Actor& /*self*/, Body& other) { play.destroy(other); }

}  // namespace whipcrack
