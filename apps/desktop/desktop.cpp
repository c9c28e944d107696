#include "desktop/desktop.hpp"

#include <algorithm>
#include <thread>

#include "desktop/keys.hpp"
#include "desktop/speaker.hpp"
#include "shell/frame_pacer.hpp"
#include "shell/menus/import_menu.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

namespace {

/// A player who has given Alt to an action holds it with any other key, and means no shortcut.
bool is_alt_shortcut(const SDL_Keysym& pressed, Shell& shell) {
    return (pressed.mod & KMOD_ALT) != 0 && std::ranges::count(shell.profile().save().keys, key::alt) == 0;
}

Event of_type(Event::Type type) {
    return {.type = type,
            .control = (SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)) != 0,
            .shift = (SDL_GetModState() & KMOD_SHIFT) != 0};
}

void take_drop(const SDL_DropEvent& drop, Shell& shell) {
    const std::string file = drop.file;
    SDL_free(drop.file);
    if (drop.type != SDL_DROPFILE || shell.is_over() || shell.open_file(file)) return;
    shell.look_away();
    shell.attempt([&] { import_from(shell, file); });
}

/// It is off for play, or an input method would take the letter keys.
void want_text(bool wanted) {
    if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (wanted) SDL_StartTextInput();
    else SDL_StopTextInput();
}

}  // namespace

void Desktop::set_full_screen(bool wanted) {
    if (wanted != is_full_screen()) window_->switch_full_screen();
}

std::string Desktop::clipboard() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

Event Desktop::at_pointer(Event::Type type, int x, int y) const {
    Event event = of_type(type);
    std::tie(event.x, event.y) = window_->place_of(x, y);
    window_->show_pointer(true);
    return event;
}

void Desktop::press(const SDL_KeyboardEvent& key, Shell& shell) {
    window_->show_pointer(false);
    const KeyPlace place = place_of(key.keysym.scancode);
    const Button button = layout().button_at(place);
    if (is_alt_shortcut(key.keysym, shell) && button == key::enter) {
        if (key.repeat == 0) shell.switch_full_screen();
        return;
    }
    // These belong to the desktop, though some pass them on too.
    if ((key.keysym.mod & KMOD_ALT) != 0 && (button == key::tab || button == key::function(4))) return;
    Event event{.type = Event::Type::KeyDown,
                .source = key.keysym.scancode,
                .place = place,
                .repeat = key.repeat != 0,
                .control = (key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                .shift = (key.keysym.mod & KMOD_SHIFT) != 0};
    if (event.control && button == 'V' && shell.takes_paste())
        event = {.type = Event::Type::Paste, .text = clipboard()};
    shell.handle(event);
}

void Desktop::handle(const SDL_Event& event, Shell& shell) {
    using Type = Event::Type;
    if (event.type == SDL_QUIT) {
        shell.quit();
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        shell.look_away();
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        shell.look_back();
    } else if (event.type == SDL_KEYMAPCHANGED) {
        layout() = current_layout();
    } else if (event.type == SDL_KEYDOWN) {
        press(event.key, shell);
    } else if (event.type == SDL_KEYUP) {
        shell.handle(
            {.type = Type::KeyUp, .source = event.key.keysym.scancode, .place = place_of(event.key.keysym.scancode)});
    } else if (event.type == SDL_TEXTINPUT) {
        shell.handle({.type = Type::Text, .text = event.text.text});
    } else if (event.type == SDL_MOUSEMOTION) {
        // A window that opens under a resting pointer is told of it too, which must not pick a menu's row.
        if (event.motion.xrel != 0 || event.motion.yrel != 0)
            shell.handle(at_pointer(Type::PointerMove, event.motion.x, event.motion.y));
    } else if (event.type == SDL_MOUSEWHEEL) {
        Event wheel = at_pointer(Type::Wheel, pointer_.x, pointer_.y);
        wheel.notches = event.wheel.y;
        shell.handle(wheel);
    } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
               button_of_mouse(event.button.button)) {
        Event click = at_pointer(event.button.state == SDL_PRESSED ? Type::PointerDown : Type::PointerUp,
                                 event.button.x, event.button.y);
        click.source = SDL_NUM_SCANCODES + event.button.button;
        click.button = *button_of_mouse(event.button.button);
        shell.handle(click);
    }
    if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
}

std::string Desktop::import_original(const std::filesystem::path& source) {
    const std::shared_ptr<const Pack> pack = shell_->shared_pack();
    Picture screen;
    std::string steps;
    const auto show_step = [&](std::string_view step) {
        draw_notice(*pack, screen, "IMPORTING", steps.append(step).append("\n"));
        SDL_PumpEvents();
        window_->show(screen, shell_->profile().preferences().whole_pixels);
    };
    std::string outcome = importer_(source.string(), show_step);
    // What an impatient player pressed must not answer the next page.
    SDL_PumpEvents();
    for (const SDL_EventType press : {SDL_KEYDOWN, SDL_MOUSEBUTTONDOWN, SDL_CONTROLLERBUTTONDOWN, SDL_JOYBUTTONDOWN})
        SDL_FlushEvent(press);
    return outcome;
}

void Desktop::run(Shell& shell, bool full_screen, const Importer& importer) {
    using Clock = FramePacer::Clock;
    const Video video;
    Window window(shell.profile().save().settings.scale, full_screen);
    window_ = &window;
    shell_ = &shell;
    importer_ = importer;
    layout() = current_layout();
    Speaker speaker(shell.sounds());
    Gamepads gamepads;
    FramePacer pacer(Clock::now());
    while (!shell.is_over()) {
        // A display that does not hold drawing to its own rate must not make this spin.
        const Preferences preferences = shell.profile().preferences();
        const auto soon = Clock::now() + std::chrono::milliseconds(2);
        std::this_thread::sleep_until(preferences.smooth_motion ? std::min(soon, pacer.next_step())
                                                                : pacer.next_step());
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) take_drop(event.drop, shell);
            else if (!gamepads.take(event, shell)) handle(event, shell);
        }
        for (int steps = pacer.take_due_steps(Clock::now()); steps > 0; --steps) {
            gamepads.tick(shell);
            speaker.tick();
            shell.tick();
        }
        if (auto warning = shell.message().empty() ? take_unseen_warning() : std::nullopt)
            shell.say(std::move(*warning));
        want_text(shell.takes_text());
        if (!shell.is_over()) window.show(shell.draw(pacer.part_of_step(Clock::now())), preferences.whole_pixels);
    }
    shell.tick();
    window_ = nullptr;
}

}  // namespace whipcrack
