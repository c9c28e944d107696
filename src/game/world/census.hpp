// Going through all of a world's entities, wherever they are kept.
#pragma once

#include "game/world/world.hpp"

namespace whipcrack {

/// Visits each that is not destroyed, with how many it stands for. One from the pile lasts only for the call.
template <class Action>
void each_entity(const World& world, Action action) {
    for (const auto* list : {&world.entities.awake(), &world.entities.asleep()})
        for (const Slot slot : *list)
            if (const Entity& entity = world.entities[slot]; !entity.destroyed) action(entity, head_count_of(entity));
    for (const Twins& twins : world.entities.pile().members()) {
        Trace entity = revived(twins);
        entity.asleep = true;
        action(std::as_const(entity), twins.count);
    }
}

}  // namespace whipcrack
