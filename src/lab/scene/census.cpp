#include "lab/scene/census.hpp"

#include "game/census.hpp"

namespace whipcrack {

std::vector<const Actor*> actors_of(const World& world, Kind family) {
    std::vector<const Actor*> found;
    for (const auto* list : {&world.entities.awake(), &world.entities.asleep()})
        for (const Slot slot : *list)
            if (const Actor& actor = world.entities[slot]; !actor.destroyed && actor.is(family))
                found.push_back(&actor);
    std::ranges::sort(found, {}, &Actor::serial);
    return found;
}

int count_of(const World& world, Kind family, bool awake_only) {
    const auto counts = [&](const Body& body) {
        return !body.destroyed && body.is(family) && !(awake_only && body.asleep);
    };
    auto count = static_cast<std::uint32_t>(std::ranges::count_if(world.entities.terrain().all(), counts));
    each_actor(world, [&](const Actor& actor, std::uint32_t head_count) { count += counts(actor) ? head_count : 0; });
    return static_cast<int>(count);
}

bool any_at(const World& world, Kind family, Point point) {
    const Box pixel = area_between(point.x, point.y, point.x, point.y);
    bool found = std::ranges::any_of(world.entities.terrain().all(), [&](const Body& block) {
        return !block.destroyed && block.is(family) && overlap(cell_of(block), pixel);
    });
    each_actor(world, [&](const Actor& actor, std::uint32_t /*head_count*/) {
        found = found || (actor.is(family) && Probe(pixel).meets(extent_of(actor)));
    });
    return found;
}

}  // namespace whipcrack
