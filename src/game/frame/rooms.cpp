// Going from one room to the next.
#include "game/core/dispatch.hpp"
#include "game/frame/stages.hpp"

namespace whipcrack {
namespace {

using Carried = FixedVector<Berth, 8>;

void end_room(Play& play) {
    auto& entities = play.world.entities;
    entities.remove_destroyed();
    for (const Slot slot : entities.awake())
        if (const Rule rule = dispatch().of[index_of(entities[slot].kind)].room_end) rule(play, entities[slot]);
}

/// Only the controllers that happen to be awake come along.
Carried persistent_entities(const World& world) {
    Carried carried;
    for (const Slot slot : world.entities.awake()) {
        const Entity& entity = world.entities[slot];
        if (entity.active() && has_flag(entity.kind, kind_flag::persistent) && !carried.full())
            carried.push_back(Berth::of(entity));
    }
    return carried;
}

View view_for(const World& world) {
    if (world.in_level()) return {.border_x = 128, .border_y = 96, .target = Kind::Hero};
    if (world.room == Room::Intro) return {.border_x = 128, .target = Kind::Traveller};
    return {};
}

bool add_marker(World& world, const Placement& thing) {
    Entity marker;
    marker.sprite = info(thing.kind).sprite;
    marker.move_to(thing.x, thing.y);
    return world.entities.add_marker(box_of(marker));
}

void load_room(Play& play, Room room) {
    World& world = play.world;
    const RoomLayout& layout = play.content.pack->rooms[static_cast<std::size_t>(room)];
    const Carried carried = persistent_entities(world);
    world.entities.clear();
    world.decals.clear();
    world.buttons.forget_changes();
    world.player = {};
    world.screens.menu.open = false;
    world.room = room;
    world.room_width = layout.width;
    world.room_height = layout.height;
    world.view = view_for(world);
    for (const Decal& decal : layout.decals) play.add_decal(decal);

    // Everything is in place before anything's `create` runs.
    FixedVector<Body*, Entities::capacity + Terrain::capacity> placed;
    for (const Placement& thing : layout.things) {
        if (thing.kind == Kind::Room && add_marker(world, thing)) continue;
        if (Body& body = add_body(world, thing.kind, thing.x, thing.y); !body.destroyed) placed.push_back(&body);
    }
    for (const Berth& berth : carried) world.entities.add(berth, {berth.entity().x, berth.entity().y});
    for (Body* body : placed)
        if (body->active()) run_create(play, *body);
}

}  // namespace

void change_room(Play& play) {
    World& world = play.world;
    const Room wanted = world.next_room;
    const bool quitting = world.quitting;
    world.next_room = Room::None;
    world.quitting = false;
    end_room(play);
    if (quitting) {
        play.music(SoundAction::StopMusic);
        world.quit = true;
        return;
    }
    load_room(play, wanted);
    if (!play.leaving()) draw_stage(play);
}

}  // namespace whipcrack
