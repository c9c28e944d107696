#include "game/core/play.hpp"

#include "game/core/dispatch.hpp"

namespace whipcrack {

Entity& Play::create(Kind kind, Real x, Real y) {
    Entity& entity = add_entity(world, kind, x, y);
    if (!entity.destroyed) run_create(*this, entity);
    return entity;
}

Body& Play::place(Kind kind, Real x, Real y) {
    Body& body = add_body(world, kind, x, y);
    if (!body.destroyed) run_create(*this, body);
    return body;
}

void Play::destroy(Body& body) {
    run_destroy(*this, body);
    world.entities.mark_destroyed(body);
}

void Play::destroy_each(Kind family) {
    for (Entity& entity : each(family)) destroy(entity);
}

void Play::add_decal(const Decal& decal) {
    if (world.decals.full()) world.lost_a_decal = true;
    else world.decals.push_back(decal);
    world.entities.note_new_scenery();
}

void Play::add_decal(Background background, Part part, Real x, Real y, int depth) {
    const auto narrow = [](Real value) { return static_cast<std::int16_t>(rounded(value)); };
    add_decal({background, narrow(part.left), narrow(part.top), narrow(part.width), narrow(part.height), narrow(x),
               narrow(y), depth});
}

void Play::remove_fringe(Real x, Real y) { remove_decal(x, y, depth::fringe); }

void Play::remove_decal(Real x, Real y, int depth) {
    const auto found = std::ranges::find_if(world.decals, [&, point = pixel_at(x, y)](const Decal& decal) {
        return static_cast<unsigned>(point.left - decal.x) < static_cast<unsigned>(decal.width) &&
               decal.depth == depth && share_a_pixel(decal.box(), point);
    });
    if (found == world.decals.end()) return;
    world.decals.erase(found);
    world.entities.note_new_scenery();
}

}  // namespace whipcrack
