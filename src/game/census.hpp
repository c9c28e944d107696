// Going through all of a world's actors, wherever they are kept.
#pragma once

#include "game/world.hpp"

namespace whipcrack {

/// Visits each that is not destroyed, with how many it stands for. One from the pile lasts only for the call.
template <class Action>
void each_actor(const World& world, Action action) {
    for (const auto* list : {&world.entities.awake(), &world.entities.asleep()})
        for (const Slot slot : *list)
            if (const Actor& actor = world.entities[slot]; !actor.destroyed) action(actor, actor.head_count());
    for (const Twins& twins : world.entities.pile().members()) {
        auto actor = revived<Actor>(twins);
        actor.asleep = true;
        action(actor, twins.count);
    }
}

}  // namespace whipcrack
