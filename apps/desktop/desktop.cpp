#include "desktop/desktop.hpp"

#include <SDL.h>

#include <thread>

#include "desktop/keys.hpp"
#include "desktop/speaker.hpp"
#include "desktop/window.hpp"
#include "shell/frame_pacer.hpp"

namespace whipcrack {
namespace {

bool switches_full_screen(const SDL_Keysym& key) {
    const bool alt = (key.mod & KMOD_ALT) != 0;
    return alt ? key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER : key.sym == SDLK_F4;
}

void point(int x, int y, LiveGame& game, const Window& window) {
    const SDL_Point pixel = window.pixel_at(x, y);
    game.point_at(pixel.x, pixel.y);
    window.show_pointer(true);
}

void click(const SDL_MouseButtonEvent& event, LiveGame& game, const Window& window) {
    const auto button = button_of_mouse(event.button);
    if (!button) return;
    point(event.x, event.y, game, window);
    const int key = SDL_NUM_SCANCODES + event.button;
    if (event.state == SDL_PRESSED) game.press(key, button);
    else game.release(key);
}

void press(const SDL_Keysym& key, LiveGame& game, Window& window) {
    window.show_pointer(false);
    if (switches_full_screen(key)) {
        window.switch_full_screen();
        game.note_full_screen(window.is_full_screen());
    } else if (!is_for_the_desktop(key)) {
        game.press(key.scancode, button_of(key));
    }
}

void handle(const SDL_Event& event, LiveGame& game, Window& window) {
    if (event.type == SDL_QUIT) {
        game.close();
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        game.lose_focus();
    } else if (event.type == SDL_KEYUP) {
        game.release(event.key.keysym.scancode);
    } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        press(event.key.keysym, game, window);
    } else if (event.type == SDL_MOUSEMOTION) {
        point(event.motion.x, event.motion.y, game, window);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        click(event.button, game, window);
    }
}

/// Returns whether a dropped file was imported in time to start the game again with it.
bool take_drop(const SDL_DropEvent& drop, LiveGame& game, Window& window, const Importer& importer) {
    const std::string file = drop.file;
    SDL_free(drop.file);
    if (drop.type != SDL_DROPFILE) return false;
    game.lose_focus();
    return import_dropped(file, importer, game.pack(), window) && game.is_at_welcome();
}

/// Returns true to be restarted with a new pack, and false when the game is over.
bool play(LiveGame& game, Window& window, const Importer& importer) {
    Speaker speaker(game.pack(), game.settings());
    Picture screen;

    FramePacer pacer(FramePacer::Clock::now());
    while (true) {
        std::this_thread::sleep_until(pacer.next_step());
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type != SDL_DROPFILE && event.type != SDL_DROPTEXT) handle(event, game, window);
            else if (take_drop(event.drop, game, window, importer)) return true;
        }
        for (int steps = pacer.take_due_steps(FramePacer::Clock::now()); steps > 0; --steps) speaker.play(game.tick());
        if (game.is_over()) return false;
        game.draw(screen);
        window.show(screen);
    }
}

}  // namespace

void play_in_window(LiveGame& game, bool full_screen, const DropHandlers& drops) {
    const Video video;
    Window window(game.settings().scale, full_screen);
    LiveGame* current = &game;
    while (play(*current, window, drops.importer)) current = &drops.restart();
}

}  // namespace whipcrack
