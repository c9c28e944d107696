#include "lab/scene/census.hpp"

#include "game/world/census.hpp"

namespace whipcrack {

std::vector<const Entity*> entities_of(const World& world, Kind family) {
    std::vector<const Entity*> found;
    world.entities.each_anywhere([&](const Entity& entity) {
        if (entity.is(family)) found.push_back(&entity);
    });
    std::ranges::sort(found, {}, &Entity::serial);
    return found;
}

int count_of(const World& world, Kind family, bool awake_only) {
    const auto counts = [&](const Body& body) {
        return !body.destroyed && body.is(family) && !(awake_only && body.asleep);
    };
    auto count = static_cast<std::uint32_t>(std::ranges::count_if(world.entities.terrain().all(), counts));
    each_entity(world,
                [&](const Entity& entity, std::uint32_t head_count) { count += counts(entity) ? head_count : 0; });
    return static_cast<int>(count);
}

bool any_at(const World& world, Kind family, Point point) {
    const Box pixel = area_between(point.x, point.y, point.x, point.y);
    bool found = std::ranges::any_of(world.entities.terrain().all(), [&](const Body& block) {
        return !block.destroyed && block.is(family) && overlap(cell_of(block), pixel);
    });
    each_entity(world, [&](const Entity& entity, std::uint32_t /*head_count*/) {
        found = found || (entity.is(family) && Probe(pixel).meets(extent_of(entity)));
    });
    return found;
}

}  // namespace whipcrack
