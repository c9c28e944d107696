#include "agent/things.hpp"

#include "game/monsters/creatures.hpp"
#include "game/world/census.hpp"

namespace whipcrack::agent {

std::vector<Thing> things_in(const World& world, bool with_terrain) {
    std::vector<Thing> things;
    each_entity(world, [&](const Entity& it, std::uint32_t head_count) {
        if (it.sprite == Sprite::None || !it.visible) return;
        const Body& body = it;
        things.insert(things.end(), head_count, {body, was_piled(it) ? 0 : it.serial, it.vx, it.vy, hit_points_of(it)});
    });
    for (const Body& block : world.entities.terrain().all())
        if (with_terrain && !block.destroyed) things.push_back({block});
    return things;
}

}  // namespace whipcrack::agent
