#include "lab/scene/census.hpp"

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
    return static_cast<int>(
        std::ranges::count_if(world.entities.terrain().all(), counts) +
        std::ranges::count_if(actors_of(world, family), [&](const Actor* actor) { return counts(*actor); }));
}

bool any_at(const World& world, Kind family, Point point) {
    const Box pixel = area_between(point.x, point.y, point.x, point.y);
    return std::ranges::any_of(world.entities.terrain().all(),
                               [&](const Body& block) {
                                   return !block.destroyed && block.is(family) && overlap(cell_of(block), pixel);
                               }) ||
           std::ranges::any_of(actors_of(world, family),
                               [&](const Actor* actor) { return Probe(pixel).meets(extent_of(*actor)); });
}

}  // namespace whipcrack
