// The stages in which each entity acts by itself.
#include "game/frame/stages.hpp"

#include "game/frame/each_of.hpp"

namespace whipcrack {
namespace {

void run_rule(Play& play, const KindSet& kinds, Rule Behaviour::* rule) {
    const Dispatch& table = dispatch();
    kinds.each_also_in(play.world.entities.present(), [&](Kind kind) {
        const Rule act = table.of[index_of(kind)].*rule;
        for (Entity& entity : play.world.entities.each_exactly(kind))
            if (!play.leaving()) act(play, entity);
        play.world.entities.present();
    });
}

/// With no `ticking`, anyone's may be running.
void count_down_timers(Play& play, const Entities::Ticking* ticking) {
    const Dispatch& table = dispatch();
    auto& entities = play.world.entities;
    KindSet kinds = ticking != nullptr ? ticking->kinds : entities.present();
    for (std::size_t number = 0; number < timer_count; ++number) {
        const auto timer = static_cast<Timer>(number);
        if (ticking != nullptr && ticking->timers[timer] < 0) continue;
        table.timer_holders[number].each_also_in(kinds, [&](Kind kind) {
            for (Entity& entity : entities.each_exactly(kind)) {
                if (entity.timers[timer] < 0 || play.leaving()) continue;
                if (--entity.timers[timer] != 0) continue;
                table.timer_rules[index_of(kind)][number](play, entity);
                ticking = nullptr;
                kinds = entities.present();
            }
        });
    }
}

}  // namespace

void begin_steps_and_count_down(Play& play) {
    const auto ticking = play.world.entities.begin_frame();
    const std::uint32_t changes = play.world.entities.changes();
    run_rule(play, dispatch().begin_steppers, &Behaviour::begin_step);
    // That starts no timer, but may wake some.
    count_down_timers(play, changes == play.world.entities.changes() ? &ticking : nullptr);
}

void take_steps(Play& play) { run_rule(play, dispatch().steppers, &Behaviour::step); }

void end_steps(Play& play) { run_rule(play, dispatch().end_steppers, &Behaviour::end_step); }

void glide(Play& play) {
    each_of(play, dispatch().gliders,
            [](Entity& entity) { entity.move_to(entity.x + entity.vx, entity.y + entity.vy); });
}

void notice_leavers(Play& play) {
    const Enclosure room(Box{0, 0, play.world.room_width, play.world.room_height});
    each_of(play, dispatch().room_leavers, [&](Entity& entity) {
        if (!room.meets(entity)) dispatch().of[index_of(entity.kind)].outside_room(play, entity);
    });
}

void animate(Play& play) {
    auto& entities = play.world.entities;
    const Dispatch& table = dispatch();
    for (const Slot slot : entities.awake()) {
        Entity& entity = entities[slot];
        if (!entity.active()) [[unlikely]]
            continue;
        if (!table.has_animation_end[index_of(entity.kind)]) [[likely]]
            entity.animate();
        else if (entity.animate() && !play.leaving()) table.of[index_of(entity.kind)].animation_end(play, entity);
    }
}

void follow_with_view(Play& play) {
    if (play.view.target == Kind::None) return;
    if (const Entity* target = play.first(play.view.target))
        play.view.follow(*target, play.world.room_width, play.world.room_height);
}

void draw_stage(Play& play) {
    auto& entities = play.world.entities;
    const Dispatch& table = dispatch();
    follow_with_view(play);
    entities.sort_by_depth();
    for (const Slot slot : entities.awake()) {
        Entity& entity = entities[slot];
        if (table.has_on_draw[index_of(entity.kind)] && entity.active() && entity.visible)
            table.of[index_of(entity.kind)].on_draw(play, entity);
        entity.strike_pose();
    }
}

}  // namespace whipcrack
