#pragma once

#include "game/core/dispatch.hpp"

namespace whipcrack {

/// Those that rest with no vigil would do nothing.
template <class Action>
[[gnu::always_inline]] inline void each_lively_of(Play& play, Kind kind, Action action) {
    Entities& entities = play.world.entities;
    const auto visit = [&](Entity& entity) __attribute__((always_inline)) {
        if ((entity.rest == Rest::None || entity.keeps_vigil) && !play.leaving()) action(entity);
    };
    if (Entity* const only = entities.only_one_of(kind)) {
        if (only->active()) visit(*only);
        return;
    }
    for (Entity& entity : entities.peek_at_exactly(kind)) visit(entity);
}

/// Within a stage, entities act kind by kind.
template <class Action>
[[gnu::always_inline]] inline void each_of(Play& play, const KindSet& kinds, Action action) {
    kinds.each_also_in(play.world.entities.lively_kinds(), [&](Kind kind) { each_lively_of(play, kind, action); });
}

template <class Action>
[[gnu::always_inline]] inline void each_of(Play& play, const std::vector<Kind>& few_kinds, Action action) {
    for (const Kind kind : few_kinds)
        if (play.world.entities.has_awake(list_of_exactly(kind))) each_lively_of(play, kind, action);
}

}  // namespace whipcrack
