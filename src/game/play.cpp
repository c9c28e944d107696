#include "game/play.hpp"

#include "game/dispatch.hpp"

namespace whipcrack {

Actor& Play::spawn(Kind kind, Real x, Real y) {
    Actor& actor = add_actor(world, kind, x, y);
    if (!actor.destroyed) run_create(*this, actor);
    return actor;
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

void Play::destroy_all(Kind family) {
    for (Actor& actor : each(family)) destroy(actor);
}

void Play::add_decal(const Decal& decal) {
    if (world.decals.full()) world.lost_a_decal = true;
    else world.decals.push_back(decal);
}

void Play::add_decal(Background background, Part part, Real x, Real y, int depth) {
    const auto narrow = [](Real value) { return static_cast<std::int16_t>(rounded(value)); };
    add_decal({background, narrow(part.left), narrow(part.top), narrow(part.width), narrow(part.height), narrow(x),
               narrow(y), depth});
}

void Play::remove_fringe(Real x, Real y) { remove_decal(x, y, fringe_depth); }

void Play::remove_decal(Real x, Real y, int depth) {
    const auto found = std::ranges::find_if(world.decals, [&, point = pixel_at(x, y)](const Decal& decal) {
        return decal.depth == depth &&
               overlap({decal.x, decal.y, decal.x + decal.width - 1, decal.y + decal.height - 1}, point);
    });
    if (found != world.decals.end()) world.decals.erase(found);
}

}  // namespace whipcrack
