// What keys, pads and the pointer do to a run.
#include <algorithm>
#include <cmath>

#include "game/world/world.hpp"
#include "shell/input/bindings.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/tool_keys.hpp"

namespace whipcrack {

using State = Transport::State;

namespace {

bool is_music_key(const Event& event) { return event.is_key(music_key) && !event.repeat; }

}  // namespace

bool RunPage::switch_music() {
    bool& is_off = shell_->sitting().is_music_off;
    const bool game_plays_it = tape().world().screens.music_on;
    // A paused game takes no notice of the key, so only music that it plays can be switched.
    if (tape().world().screens.paused && !game_plays_it) return true;
    is_off = !is_off && game_plays_it;
    return is_off == game_plays_it;
}

void RunPage::handle(const Event& event) {
    if (event.is_press() || event.is_release()) showpiece_.dismiss();
    const bool lost_focus = event.type == Event::Type::FocusLost;
    if (lost_focus || (event.is_release() && transport_.rewound_by == event.source)) transport_.rewound_by.reset();
    if (game_.is_watching()) {
        if (event.is_press()) ends_with_replay_ = false;
        if (timeline_.handle(event) || !event.is_press()) return;
        if (calls_menu(event)) shell_->open_menu();
        else if (!use_tool_key(*shell_, *this, event) && is_music_key(event)) switch_music();
        return;
    }
    if (event.type == Event::Type::PointerMove || event.type == Event::Type::PointerDown ||
        event.type == Event::Type::PointerUp)
        game_.point_at(static_cast<int>(std::floor(event.x)), static_cast<int>(std::floor(event.y)));
    if (lost_focus) game_.lose_focus();
    else if (event.is_release()) game_.release(event.source);
    else if (event.is_press()) press(event);
}

void RunPage::press(const Event& event) {
    const KeyBindings& run_keys = game_.setup().keys;
    const bool is_function_key = event.button >= key::function(1) && event.button <= key::function(12);
    const bool types = tape().world().screens.menu.open && event.type == Event::Type::KeyDown && !is_function_key &&
                       event.button != 0 && !event.tool;
    std::optional<Button> button = types ? event.button : bound_button(event, shell_->profile().save(), run_keys);
    if (!button) {
        if (calls_menu(event)) return shell_->open_menu();
        // These begin the desktop's own shortcuts, such as Alt+Tab.
        if (event.is_key(key::alt) || event.is_key(key::left_system) || event.is_key(key::right_system)) return;
        if (!game_.is_at_welcome() && use_tool_key(*shell_, *this, event)) return;
        if (std::ranges::count(run_keys, event.button) == 0) button = event.button;
        if (button && is_music_key(event) && !switch_music()) return;
    } else if (transport_.state == State::Ready && !event.repeat) {
        transport_.state = State::Running;
    }
    if (event.repeat) return;
    if (button == key::escape && transport_.state != State::Running) transport_.state = State::Running;
    else game_.press(event.source, button == 0 ? std::nullopt : button);
}

}  // namespace whipcrack
