// What a kind does at each stage of the frame, as its own file writes it down:
//
//     const Behaviour behaviour::web = Rules<Web>{.step = rule<step_web>};
//
// A rule is handed the kind's own state, and one that asks for any other does not compile.
#pragma once

#include <array>
#include <stdexcept>

#include "game/core/play.hpp"

namespace whipcrack {

/// A function, as a type.
template <auto Function>
struct Named {
    template <class... Arguments>
    void operator()(Arguments&&... arguments) const {
        Function(std::forward<Arguments>(arguments)...);
    }
};

template <auto Function>
inline constexpr Named<Function> rule{};

using Rule = void (*)(Play&, Body&);

/// Made from `rule<function>`, or from a lambda that captures nothing.
template <class State, class... More>
struct RuleFor {
    void (*call)(Play&, Body&, More...) = nullptr;

    constexpr RuleFor() = default;
    template <class Function>
        requires std::is_empty_v<Function>
    constexpr RuleFor(Function /*function*/)  // NOLINT(google-explicit-constructor)
        : call([](Play& play, Body& self, More... more) { Function{}(play, static_cast<State&>(self), more...); }) {}
};

/// Says for how long the kind's `step`, `on_draw` and `animation_end` would do nothing to one that is at a standstill.
/// It changes nothing.
template <class State>
struct RestFor {
    Repose (*call)(Play&, Body&) = nullptr;

    constexpr RestFor() = default;
    template <auto Function>
    constexpr RestFor(Named<Function> /*rule*/)  // NOLINT(google-explicit-constructor)
        : call([](Play& play, Body& self) -> Repose { return Function(play, static_cast<State&>(self)); }) {}
};

template <class State>
struct TimerRuleFor {
    Timer timer{};
    RuleFor<State> rule;
};

/// What happens on each frame that an entity touches, to the pixel, one of some family.
struct Meeting {
    Kind family = Kind::None;
    void (*call)(Play&, Body& self, Body& other) = nullptr;
    /// The rule is called only if the player has this. The other party must have no rule for it.
    std::optional<Gear> needs;

    [[nodiscard]] bool is_idle_in(const Run& run) const { return needs && !run.has(*needs); }
};

template <class Self, class Other>
Other other_party(void (*rule)(Play&, Self&, Other&));

/// Whether all members of a family have a state.
template <class State>
constexpr bool all_have(Kind family) {
    if constexpr (NamesItsKinds<State>)
        return std::ranges::any_of(State::families, [&](Kind holder) { return is_a(family, holder); });
    else return std::is_same_v<State, Body> || (std::is_same_v<State, Entity> && !may_be_terrain(family));
}

template <class State>
struct MeetingFor : Meeting {
    constexpr MeetingFor() = default;

    template <auto Function, class Other = decltype(other_party(Function))>
    consteval MeetingFor(Kind with, Named<Function> /*rule*/, std::optional<Gear> gear = {})
        : Meeting{with,
                  [](Play& play, Body& self, Body& other) {
                      Function(play, static_cast<State&>(self), static_cast<Other&>(other));
                  },
                  gear} {
        if (!all_have<Other>(with)) throw std::logic_error("the rule asks for a state that this family lacks");
    }
};

/// What the mouse's left button does over an entity, or that the mouse has left it.
enum class Click : std::uint8_t { Press, Release, Leave };

inline constexpr std::size_t most_timer_rules = 6;
inline constexpr std::size_t most_meetings = 8;

/// Only for speed: if any are given, `key_pressed` does nothing with any other.
using KeysHeard = std::array<Button, 2>;

/// Whatever is left out is done as the kind's parent does it. `State` is Body for what may be terrain. If it is Body or
/// Entity, the kind has its parent's state.
template <class State>
struct Rules {
    RuleFor<State> create;
    RuleFor<State> destroy;
    RuleFor<State> begin_step;
    std::array<TimerRuleFor<State>, most_timer_rules> timers{};
    RuleFor<State, Button> key_pressed;
    KeysHeard keys{};
    RuleFor<State, Click> clicked;
    RuleFor<State> step;
    RestFor<State> rest;   ///< Only for speed. It is inherited only along with `step` and `animation_end`.
    RuleFor<State> vigil;  ///< What `step` still does to one that rests `with_vigil`.
    RuleFor<State> outside_room;
    std::array<MeetingFor<State>, most_meetings> meetings{};
    RuleFor<State> end_step;
    RuleFor<State> on_draw;        ///< What drawing changes in the original, in no order. Pictures are media's job.
    RuleFor<State> animation_end;  ///< It may change no other's sprite or animation.
    RuleFor<State> room_end;
};

// Rules that many kinds share.

inline Rest rest_if(bool is_undisturbed) { return is_undisturbed ? Rest::WhileUndisturbed : Rest::None; }
/// For a step that does nothing out of view.
inline Rest rest_unseen(const Play& play, const Entity& it) {
    return play.world.entities.is_clear_for(Rest::WhileUnseen, it) ? Rest::WhileUnseen : Rest::None;
}
template <class Test>
Rest rest_unseen_or_if(const Play& play, const Entity& it, Test is_undisturbed) {
    const Rest unseen = rest_unseen(play, it);
    return unseen != Rest::None ? unseen : rest_if(is_undisturbed());
}
/// For a step that only feels for the player's touch.
inline Rest rest_alone(const Play& play, const Entity& it) {
    return play.player.present && play.world.entities.is_clear_for(Rest::WhileAlone, it) ? Rest::WhileAlone
                                                                                         : Rest::None;
}
/// For one whose `animation_end` also does nothing but to one sprite.
template <Sprite Busy>
Rest rest_unseen_unless(const Play& play, const Entity& it) {
    return it.sprite != Busy ? rest_unseen(play, it) : Rest::None;
}

/// For one with no body, whose rules only run the room.
inline Repose keep_vigil(const Play& /*play*/, const Entity& /*it*/) { return with_vigil(Rest::ForGood); }
/// From its next step on, it may move again.
inline void end_vigil(Play& play, Entity& it) { play.world.entities.stir(it); }

inline void do_nothing(Play& /*play*/, Body& /*self*/) {}
inline void vanish(Play& play, Body& self) { play.destroy(self); }
inline void vanish_on_meeting(Play& play, Body& self, Body& /*other*/) { play.destroy(self); }
inline void destroy_other(Play& play, Body& /*self*/, Body& other) { play.destroy(other); }

}  // namespace whipcrack
