#pragma once

#include "game/core/dispatch.hpp"

namespace whipcrack {

/// Within a stage, entities act kind by kind.
template <class Action>
void each_of(Play& play, const KindSet& kinds, Action action) {
    kinds.each_also_in(play.world.entities.present(), [&](Kind kind) {
        for (Entity& entity : play.world.entities.each_exactly(kind))
            if (!play.leaving()) action(entity);
        play.world.entities.present();
    });
}

}  // namespace whipcrack
