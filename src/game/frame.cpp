// One frame, stage by stage.
#include "game/frame.hpp"

#include "game/dispatch.hpp"
#include "game/game.hpp"

namespace whipcrack {
namespace {

/// Within a stage, actors act kind by kind.
template <class Action>
void each_of(Play& play, const KindSet& kinds, Action action) {
    kinds.each_also_in(play.world.entities.present(), [&](Kind kind) {
        for (Actor& actor : play.world.entities.each_exactly(kind))
            if (!play.leaving()) action(actor);
        play.world.entities.present();
    });
}

void stage(Play& play, const KindSet& kinds, Rule Behaviour::* rule) {
    const Dispatch& table = dispatch();
    kinds.each_also_in(play.world.entities.present(), [&](Kind kind) {
        const Rule act = table.of[index_of(kind)].*rule;
        for (Actor& actor : play.world.entities.each_exactly(kind))
            if (!play.leaving()) act(play, actor);
        play.world.entities.present();
    });
}

void read_input(Play& play, Input input) {
    play.world.buttons.mouse_before = play.world.buttons.mouse;
    for (const InputEvent& event : input) {
        play.world.buttons.take(event);
        if (event.type == InputEvent::Type::Close) play.world.quitting = true;
    }
}

/// With no `ticking`, anyone's may be running.
void count_down_timers(Play& play, const Entities<Actor>::Ticking* ticking) {
    const Dispatch& table = dispatch();
    auto& entities = play.world.entities;
    KindSet kinds = ticking != nullptr ? ticking->kinds : entities.present();
    for (std::size_t number = 0; number < timer_count; ++number) {
        const auto timer = static_cast<Timer>(number);
        if (ticking != nullptr && ticking->timers[timer] < 0) continue;
        table.timer_holders[number].each_also_in(kinds, [&](Kind kind) {
            for (Actor& actor : entities.each_exactly(kind)) {
                if (actor.timers[timer] < 0 || play.leaving()) continue;
                if (--actor.timers[timer] != 0) continue;
                table.timer_rules[index_of(kind)][number](play, actor);
                ticking = nullptr;
                kinds = entities.present();
            }
        });
    }
}

void tell_of_keys(Play& play) {
    bool any_told = false;
    const auto tell = [&](Button button) {
        each_of(play, dispatch().key_listeners,
                [&](Actor& actor) { dispatch().of[index_of(actor.kind)].key_pressed(play, actor, button); });
        any_told = true;
    };
    play.world.buttons.each_pressed_key(tell);
    if (any_told) tell(key::any);
}

bool is_under(const Play& play, const Actor& actor, Pointer mouse) {
    const int scale = std::max(play.world.settings.scale, 1);
    const int x = rounded(play.view.x + (Real(mouse.x) / scale));
    const int y = rounded(play.view.y + (Real(mouse.y) / scale));
    return play.covers(actor, {{x, y, x, y}, {x, y, x, y}});
}

void tell_of_mouse(Play& play) {
    const Buttons& buttons = play.world.buttons;
    const auto tell = [&](Click click, bool happened) {
        if (!happened) return;
        each_of(play, dispatch().clickables, [&](Actor& actor) {
            const bool under = is_under(play, actor, buttons.mouse);
            if (click == Click::Leave ? !under && is_under(play, actor, buttons.mouse_before) : under)
                dispatch().of[index_of(actor.kind)].clicked(play, actor, click);
        });
    };
    tell(Click::Press, buttons.pressed[key::left_mouse]);
    tell(Click::Release, buttons.released[key::left_mouse]);
    tell(Click::Leave, buttons.mouse != buttons.mouse_before);
}

void glide(Play& play) {
    each_of(play, dispatch().gliders, [](Actor& actor) { actor.move_to(actor.x + actor.vx, actor.y + actor.vy); });
}

void notice_leavers(Play& play) {
    const Probe room(Box{0, 0, play.world.room_width, play.world.room_height});
    each_of(play, dispatch().room_leavers, [&](Actor& actor) {
        if (!room.meets(extent_of(actor))) dispatch().of[index_of(actor.kind)].outside_room(play, actor);
    });
}

void animate(Play& play) {
    auto& entities = play.world.entities;
    const Dispatch& table = dispatch();
    for (const Slot slot : entities.awake()) {
        Actor& actor = entities[slot];
        if (!actor.active()) [[unlikely]]
            continue;
        if (!table.has_animation_end[index_of(actor.kind)]) [[likely]]
            actor.animate();
        else if (actor.animate() && !play.leaving()) table.of[index_of(actor.kind)].animation_end(play, actor);
    }
}

void run_stages(Play& play) {
    const Dispatch& table = dispatch();
    const auto ticking = play.world.entities.begin_frame();
    const std::uint32_t changes = play.world.entities.changes();
    stage(play, table.begin_steppers, &Behaviour::begin_step);
    // That stage starts no timer, but may wake some.
    count_down_timers(play, changes == play.world.entities.changes() ? &ticking : nullptr);
    tell_of_keys(play);
    tell_of_mouse(play);
    stage(play, table.steppers, &Behaviour::step);
    glide(play);
    notice_leavers(play);
    meeting_stage(play);
    stage(play, table.end_steppers, &Behaviour::end_step);
    if (play.leaving()) return;
    play.world.entities.remove_destroyed();
    draw_stage(play);
    animate(play);
    play.world.buttons.forget_changes();
}

}  // namespace

void follow_with_view(Play& play) {
    if (play.view.target == Kind::None) return;
    if (const Actor* target = play.first(play.view.target))
        play.view.follow(*target, play.world.room_width, play.world.room_height);
}

void draw_stage(Play& play) {
    auto& entities = play.world.entities;
    const Dispatch& table = dispatch();
    follow_with_view(play);
    entities.sort_by_depth();
    for (const Slot slot : entities.awake()) {
        Actor& actor = entities[slot];
        if (table.has_on_draw[index_of(actor.kind)] && actor.active() && actor.visible)
            table.of[index_of(actor.kind)].on_draw(play, actor);
        actor.strike_pose();
    }
}

void step(World& world, const Content& content, Input input, FileUse* file_use) {
    if (world.quit || world.stopped()) return;
    Play play(world, content, file_use);
    ++world.frames_played;
    world.sounds.clear();
    read_input(play, input);
    run_stages(play);
    if (play.leaving()) change_room(play);
}

}  // namespace whipcrack
