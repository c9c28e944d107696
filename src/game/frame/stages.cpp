// The stages in which each entity acts by itself.
#include "game/frame/stages.hpp"

#include "game/frame/each_of.hpp"
#include "game/frame/rest.hpp"

namespace whipcrack {
namespace {

template <Rule Behaviour::* Stage>
void run_rule(Play& play, const std::vector<Kind>& kinds) {
    const Dispatch& table = play.table;
    each_of(play, kinds, [&](Entity& entity) { (table.of[index_of(entity.kind)].*Stage)(play, entity); });
}

/// A rule may start the timers of whatever it gets hold of, makes or wakes.
void count_down_timers(Play& play, Ticking& ticking, bool any_woke) {
    const Dispatch& table = play.table;
    auto& entities = play.world.entities;
    if (ticking.is_quiet && !any_woke && !play.leaving()) {
        for (Entity* const entity : ticking.holders)
            if (entity->active()) entity->timers.count_down(table.ruled_timers[index_of(entity->kind)]);
        return;
    }
    const auto expect_any = [&] {
        ticking.timers.include_all();
        ticking.kinds |= entities.lively_kinds();
    };
    if (any_woke) expect_any();
    for (unsigned running = ticking.timers.running(); running != 0;) {
        const auto number = static_cast<std::size_t>(std::countr_zero(running));
        const auto timer = static_cast<Timer>(number);
        table.timer_holders[number].each_also_in(ticking.kinds, [&](Kind kind) {
            for (Entity& entity : entities.peek_at_exactly(kind)) {
                if (entity.timers[timer] < 0 || play.leaving()) continue;
                if (--entity.timers[timer] != 0) continue;
                entities.stir(entity);
                const std::uint32_t disturbances = entities.handouts() + entities.changes();
                const std::size_t first_new = entities.lively_count();
                table.timer_rules[index_of(kind)][number](play, entity);
                if (disturbances != entities.handouts() + entities.changes()) {
                    expect_any();
                    continue;
                }
                ticking.expect(entity);
                if (play.player.present) ticking.expect(play.hero());
                for (std::size_t at = first_new; at != entities.lively_count(); ++at)
                    ticking.expect(entities.lively_at(at));
            }
        });
        running = ticking.timers.running() & (~1U << number);
    }
}

auto drawing_rule(Play& play) {
    return [&play, &table = play.table](Entity& entity) {
        if (table.has_on_draw[index_of(entity.kind)] && entity.active() && entity.visible)
            table.of[index_of(entity.kind)].on_draw(play, entity);
    };
}

/// It changes with the animation of any but `self` and those that came after the `newest`.
[[maybe_unused]] double sum_of_other_animations(const Entities& entities, const Entity& self, std::uint32_t newest) {
    double sum = 0;
    for (const Slot slot : entities.awake())
        if (const Entity& it = entities[slot]; &it != &self && it.serial <= newest)
            sum += it.image.raw() + it.image_speed.raw() + static_cast<double>(index_of(it.sprite));
    return sum;
}

}  // namespace

void begin_steps_and_count_down(Play& play) {
    mind_neighbours(play);
    auto ticking =
        play.world.entities.begin_frame(play.table.restful, [&](Entity& entity) { return rest_of(play, entity); });
    const std::uint32_t changes = play.world.entities.changes();
    run_rule<&Behaviour::begin_step>(play, play.table.begin_steppers);
    // That starts no timer, but may wake some.
    count_down_timers(play, ticking, changes != play.world.entities.changes());
}

void take_steps(Play& play) {
    const Dispatch& table = play.table;
    mind_neighbours(play);
    assert(all_may_rest(play));
    Whereabouts minded(play);
    table.steppers.each_also_in(play.world.entities.lively_kinds(), [&](Kind kind) {
        each_lively_of(play, kind, [&, &rules = table.of[index_of(kind)]](Entity& entity) {
            (entity.rest == Rest::None ? rules.step : rules.vigil)(play, entity);
        });
        // No kind that rests moves the view itself, and none that rests alone moves the player.
        if (minded.have_changed()) mind_neighbours(play);
    });
    assert(all_may_rest(play));
}

void end_steps(Play& play) { run_rule<&Behaviour::end_step>(play, play.table.end_steppers); }

void glide(Play& play) {
    each_of(play, play.table.gliders,
            [](Entity& entity) { entity.move_to(entity.x + entity.vx, entity.y + entity.vy); });
}

void notice_leavers(Play& play, Survey& survey) {
    if (!survey.is_any_outside()) return;
    const Probe room(play.world.area());
    bool any_told = false;
    each_of(play, play.table.room_leavers, [&](Entity& entity) {
        if (room.meets(extent_of(entity))) return;
        play.table.of[index_of(entity.kind)].outside_room(play, entity);
        any_told = true;
    });
    if (any_told) survey.measure();
}

void draw_and_animate(Play& play) {
    const Dispatch& table = play.table;
    follow_with_view(play);
    play.world.entities.draw_and_animate(drawing_rule(play), table.has_animation_end, [&](Entity& entity) {
        if (play.leaving()) return;
#ifndef NDEBUG
        const std::uint32_t newest = play.world.entities.last_serial();
        const double others = sum_of_other_animations(play.world.entities, entity, newest);
#endif
        table.of[index_of(entity.kind)].animation_end(play, entity);
        assert(play.leaving() || others == sum_of_other_animations(play.world.entities, entity, newest));
    });
}

void follow_with_view(Play& play) {
    if (play.view.target == Kind::None) return;
    if (const Entity* target = play.first(play.view.target))
        play.view.follow(*target, play.world.room_width, play.world.room_height);
}

void draw_stage(Play& play) {
    follow_with_view(play);
    play.world.entities.draw(drawing_rule(play));
}

}  // namespace whipcrack
