// The stages that pass keys and clicks on to those who listen for them.
#include "game/frame/each_of.hpp"
#include "game/frame/stages.hpp"

namespace whipcrack {
namespace {

bool is_under(const Play& play, const Entity& entity, Pointer mouse) {
    const int scale = std::max(play.world.settings.scale, 1);
    const int x = rounded(play.view.x + (Real(mouse.x) / scale));
    const int y = rounded(play.view.y + (Real(mouse.y) / scale));
    return play.covers(entity, {{x, y, x, y}, {x, y, x, y}});
}

}  // namespace

void read_input(Play& play, Input input) {
    play.world.buttons.mouse_before = play.world.buttons.mouse;
    for (const InputEvent& event : input) {
        play.world.buttons.take(event);
        if (event.type == InputEvent::Type::Close) play.world.quitting = true;
        if (event.type == InputEvent::Type::Reroll) play.random = Random(event.x);
    }
}

void tell_of_keys(Play& play) {
    const auto& pressed = play.world.buttons.pressed;
    const auto would_hear = [&](Kind kind) {
        if (!play.world.entities.has_awake(list_of_exactly(kind))) return false;
        const auto [one, other] = play.table.of[index_of(kind)].keys;
        return one == 0 || pressed[one] || pressed[other];
    };
    if (pressed.none() || std::ranges::none_of(play.table.key_listeners, would_hear)) return;
    bool any_told = false;
    const auto tell = [&](Button button) {
        each_of(play, play.table.key_listeners,
                [&](Entity& entity) { play.table.of[index_of(entity.kind)].key_pressed(play, entity, button); });
        any_told = true;
    };
    play.world.buttons.each_pressed_key(tell);
    if (any_told) tell(key::any);
}

void tell_of_mouse(Play& play) {
    const Buttons& buttons = play.world.buttons;
    if (!buttons.pressed[key::left_mouse] && !buttons.released[key::left_mouse] &&
        buttons.mouse == buttons.mouse_before)
        return;
    const auto tell = [&](Click click, bool happened) {
        if (!happened) return;
        each_of(play, play.table.clickables, [&](Entity& entity) {
            const bool under = is_under(play, entity, buttons.mouse);
            if (click == Click::Leave ? !under && is_under(play, entity, buttons.mouse_before) : under)
                play.table.of[index_of(entity.kind)].clicked(play, entity, click);
        });
    };
    tell(Click::Press, buttons.pressed[key::left_mouse]);
    tell(Click::Release, buttons.released[key::left_mouse]);
    tell(Click::Leave, buttons.mouse != buttons.mouse_before);
}

}  // namespace whipcrack
