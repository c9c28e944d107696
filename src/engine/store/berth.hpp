#pragma once

#include <concepts>
#include <cstddef>
#include <new>

#include "base/fixed_vector.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

/// Room for an entity of any kind, with the state that its kind adds.
class Berth {
public:
    static constexpr std::size_t size = 200;

    template <class State>
    static constexpr bool can_hold = std::derived_from<State, Entity> && std::is_trivially_copyable_v<State> &&
                                     sizeof(State) <= size && alignof(State) == alignof(Entity);

    template <class State>
    State& hold() {
        static_assert(can_hold<State>);
        bytes_ = {};
        return *new (bytes_.data()) State;
    }

    [[nodiscard]] Entity& entity() { return *reinterpret_cast<Entity*>(bytes_.data()); }
    [[nodiscard]] const Entity& entity() const { return *reinterpret_cast<const Entity*>(bytes_.data()); }

    /// For an entity that is in one.
    static Berth& of(Entity& entity) { return *reinterpret_cast<Berth*>(&entity); }
    static const Berth& of(const Entity& entity) { return *reinterpret_cast<const Berth*>(&entity); }

private:
    alignas(Entity) std::array<std::byte, size> bytes_{};
};

inline constexpr std::size_t most_entities_at_once = 16384;

/// A room's entities, by slot.
class Berths : public FixedVector<Berth, most_entities_at_once> {
public:
    Entity& operator[](std::size_t slot) { return FixedVector::operator[](slot).entity(); }
    const Entity& operator[](std::size_t slot) const { return FixedVector::operator[](slot).entity(); }
};

}  // namespace whipcrack
