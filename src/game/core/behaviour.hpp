// A kind's Rules in the form that the frame can call. A row of catalog/kinds.def names one of these.
#pragma once

#include <span>

#include "game/core/depths.hpp"
#include "game/core/rules.hpp"
#include "game/core/species.hpp"

namespace whipcrack {

/// All that is done with a state by those who do not know its type.
struct StateType {
    void (*make)(Berth&) = nullptr;
    void (*list)(const Entity&, Fields&) = nullptr;
    std::span<const Kind> families;  ///< Empty unless it names its kinds.
};

template <class State>
consteval StateType state_type() {
    static_assert(Berth::can_hold<State>, "a state must be a plain value that fits its berth");
    StateType type{[](Berth& berth) { berth.hold<State>(); },
                   [](const Entity& entity, [[maybe_unused]] Fields& fields) {
                       [[maybe_unused]] const auto& state = static_cast<const State&>(entity);
                       if constexpr (requires { state.doing; }) fields.add("status", state.doing);
                       if constexpr (requires { state.list(fields); }) state.list(fields);
                   },
                   {}};
    if constexpr (NamesItsKinds<State>) type.families = State::families;
    return type;
}

struct TimerRule {
    Timer timer{};
    Rule rule = nullptr;
};

struct Behaviour {
    constexpr Behaviour() = default;

    template <class State>
    consteval Behaviour(const Rules<State>& rules)  // NOLINT(google-explicit-constructor)
        : create(rules.create.call),
          destroy(rules.destroy.call),
          begin_step(rules.begin_step.call),
          key_pressed(rules.key_pressed.call),
          keys(rules.keys),
          clicked(rules.clicked.call),
          step(rules.step.call),
          vigil(rules.vigil.call),
          rest(rules.rest.call),
          outside_room(rules.outside_room.call),
          end_step(rules.end_step.call),
          on_draw(rules.on_draw.call),
          animation_end(rules.animation_end.call),
          room_end(rules.room_end.call),
          suits_terrain(std::is_same_v<State, Body>) {
        if constexpr (!std::is_base_of_v<State, Entity>) state = state_type<State>();
        for (std::size_t index = 0; index < most_timer_rules; ++index)
            timers[index] = {rules.timers[index].timer, rules.timers[index].rule.call};
        for (std::size_t index = 0; index < most_meetings; ++index) meetings[index] = rules.meetings[index];
    }

    StateType state;
    Rule create = nullptr;
    Rule destroy = nullptr;
    Rule begin_step = nullptr;
    std::array<TimerRule, most_timer_rules> timers{};
    void (*key_pressed)(Play&, Body&, Button) = nullptr;
    KeysHeard keys{};
    void (*clicked)(Play&, Body&, Click) = nullptr;
    Rule step = nullptr;
    Rule vigil = nullptr;
    Repose (*rest)(Play&, Body&) = nullptr;
    Rule outside_room = nullptr;
    std::array<Meeting, most_meetings> meetings{};
    Rule end_step = nullptr;
    Rule on_draw = nullptr;
    Rule animation_end = nullptr;
    Rule room_end = nullptr;
    bool suits_terrain = true;
};

struct Monster;

/// A monster's row can name no other sort, so none is without its Species.
struct MonsterBehaviour : Behaviour {
    template <std::derived_from<Monster> State>
    consteval MonsterBehaviour(const Species& numbers, const Rules<State>& rules)
        : Behaviour(rules), species(numbers), enrage([](Monster& monster) {
              if constexpr (requires { State::Attacking; }) switch_to(static_cast<State&>(monster), State::Attacking);
          }) {}

    Species species;
    void (*enrage)(Monster&);
};

template <Kind Parent>
using BehaviourUnder = std::conditional_t<is_a(Parent, Kind::Monster), MonsterBehaviour, Behaviour>;

namespace behaviour {
// NOLINTBEGIN(readability-redundant-declaration, bugprone-macro-parentheses): many kinds share one name
#define KIND(id, name, parent, sprite, depth, flags, what) extern const BehaviourUnder<Kind::parent> what;
#include "catalog/kinds.def"
#undef KIND
// NOLINTEND(readability-redundant-declaration, bugprone-macro-parentheses)
}  // namespace behaviour

}  // namespace whipcrack
