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
        Berth berth;
        Trace& entity = berth.hold<Trace>() = revived(twins);
        entity.asleep = true;
        action(std::as_const(entity), twins.count);
    }
}

/// Awake or asleep. It leaves out the pile.
inline const Entity* find_anywhere(const World& world, Kind kind) {
    for (const auto* list : {&world.entities.awake(), &world.entities.asleep()})
        for (const Slot slot : *list)
            if (const Entity& entity = world.entities[slot]; entity.kind == kind && !entity.destroyed) return &entity;
    return nullptr;
}

/// What the player has in hand.
inline Kind kind_held(const World& world) {
    const Ref thing = world.player.grip.thing;
    if (!thing) return Kind::None;
    const Entity& entity = world.entities[thing.slot];
    return entity.serial == thing.serial && !entity.destroyed ? entity.kind : Kind::None;
}

}  // namespace whipcrack
