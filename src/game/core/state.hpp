// An entity's state is a struct that descends from Entity. Its kind's Behaviour says which.
//
// A state that other files see names, as `families`, the kinds that have it or one that descends from it.
// It is made by std::to_array, as MinGW cannot link a constant whose class template is deduced.
#pragma once

#include <algorithm>
#include <cassert>
#include <type_traits>

#include "catalog/kind.hpp"
#include "engine/collision/found.hpp"
#include "game/core/fields.hpp"

namespace whipcrack {

template <class State>
concept NamesItsKinds = requires { State::families; };

template <NamesItsKinds State>
[[gnu::always_inline]] inline bool has_state(const Body& body) {
    for (const Kind family : State::families)
        if (body.is(family)) return true;
    return false;
}

/// `State`, as constant as `Like`.
template <class State, class Like>
using AsConstAs = std::conditional_t<std::is_const_v<Like>, const State, State>;

/// For one that is known to have that state.
template <class State, std::derived_from<Body> From>
AsConstAs<State, From>& as(From& body) {
    if constexpr (NamesItsKinds<State>) assert(has_state<State>(body));
    assert(body.words == 0 || sizeof(State) <= body.words * Berth::word);
    return static_cast<AsConstAs<State, From>&>(body);
}

/// The same for what a query gave, which may be null.
template <class State, std::derived_from<Body> From>
AsConstAs<State, From>* as(From* body) {
    return body != nullptr ? &as<State>(*body) : nullptr;
}

template <class State>
State* as(Found found) {
    return as<State>(static_cast<Entity*>(found));
}

/// Null unless it has that state.
template <NamesItsKinds State, std::derived_from<Body> From>
AsConstAs<State, From>* if_a(From& body) {
    return has_state<State>(body) ? &as<State>(body) : nullptr;
}

/// What falls.
struct Mover : Entity {
    Real gravity;

    void list(Fields& fields) const { fields.add("gravity", gravity); }
};

/// What the player can carry: an item, or a monster that is down.
struct Portable : Mover {
    static constexpr auto families = std::to_array({Kind::Item, Kind::Monster});

    Contacts contacts;  ///< As of its last move.
    bool held = false;
    bool heavy : 1 = false;
    bool can_pick_up : 1 = true;
    bool is_players : 1 = false;  ///< He has held, launched or struck it, so its blows are his. No rule reads it.

    void list(Fields& fields) const {
        Mover::list(fields);
        fields.add("held", held);
        fields.add("heavy", heavy);
    }
};

}  // namespace whipcrack
