// Going through all of a world's entities, wherever they are kept.
#pragma once

#include "game/world/world.hpp"

namespace whipcrack {

/// Visits each that is not destroyed, with how many it stands for. One from the pile lasts only for the call.
template <class Action>
void each_entity(const World& world, Action action) {
    world.entities.each_anywhere([&](const Entity& entity) { action(entity, head_count_of(entity)); });
    for (const Twins& twins : world.entities.pile().members()) {
        Berth berth;
        Trace& entity = berth.hold<Trace>() = revived(twins);
        entity.asleep = true;
        action(std::as_const(entity), twins.count);
    }
}

/// Awake, or else asleep. It leaves out the pile.
inline const Entity* find_anywhere(const World& world, Kind kind) {
    const Entity* found = nullptr;
    world.entities.each_anywhere([&](const Entity& entity) {
        if (entity.kind == kind && (found == nullptr || (found->asleep && !entity.asleep))) found = &entity;
    });
    return found;
}

/// What the player has in hand.
inline Kind kind_held(const World& world) {
    const Entity* const thing = world.entities.find_anywhere(world.player.grip.thing);
    return thing != nullptr ? thing->kind : Kind::None;
}

}  // namespace whipcrack
