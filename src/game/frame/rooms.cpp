// Going from one room to the next.
#include "game/core/dispatch.hpp"
#include "game/frame/stages.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t most_carried = 8;
using Carried = FixedVector<Berth, most_carried>;

/// The few of the waking that pass a test, in order.
template <class Test>
FixedVector<Entity*, most_carried> chosen_in_order(Entities& entities, Test is_chosen) {
    FixedVector<Entity*, most_carried> chosen;
    for (const Slot slot : entities.awake()) {
        Entity& entity = entities[slot];
        if (!is_chosen(entity) || chosen.full()) continue;
        chosen.insert(
            std::ranges::partition_point(chosen, [&](const Entity* it) { return entities.is_before(*it, entity); }),
            &entity);
    }
    return chosen;
}

void end_room(Play& play) {
    const auto rule_of = [](const Entity& entity) { return dispatch().of[index_of(entity.kind)].room_end; };
    play.world.entities.remove_destroyed();
    for (Entity* const entity : chosen_in_order(play.world.entities, rule_of)) {
        const Rule rule = rule_of(*entity);
        rule(play, *entity);
    }
}

/// Only the controllers that happen to be awake come along.
Carried persistent_entities(World& world) {
    const auto persists = [](const Entity& it) { return it.active() && has_flag(it.kind, kind_flag::persistent); };
    Carried carried;
    for (const Entity* entity : chosen_in_order(world.entities, persists)) carried.push_back(Berth(*entity));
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
    FixedVector<Body*, least_room + Terrain::capacity> placed;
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
