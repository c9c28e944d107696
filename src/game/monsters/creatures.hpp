#pragma once

#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {

/// That of a monster or a Damsel. Null for anything else.
inline const Flesh* flesh_of(const Entity& entity) {
    if (const auto* monster = if_a<Monster>(entity)) return monster;
    return if_a<Damsel>(entity);
}

inline Flesh* flesh_of(Entity& entity) { return const_cast<Flesh*>(flesh_of(std::as_const(entity))); }

inline int hit_points_of(const Entity& entity) {
    const Flesh* flesh = flesh_of(entity);
    return flesh != nullptr ? flesh->hit_points : 0;
}

}  // namespace whipcrack
