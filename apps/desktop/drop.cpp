#include "desktop/drop.hpp"

#include <SDL.h>

#include "content/bad_input.hpp"
#include "desktop/window.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

void show_until_key(const Picture& screen, Window& window) {
    constexpr int redraw_milliseconds = 100;
    while (true) {
        window.show(screen);
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, redraw_milliseconds) == 0) continue;
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
        if (event.type == SDL_QUIT) SDL_PushEvent(&event);  // The game must see it too.
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.repeat == 0)) return;
    }
}

}  // namespace

void import_dropped(const std::string& file, const Importer& importer, const Pack& pack, Window& window) {
    Picture screen;
    std::string steps;
    const auto show_step = [&](std::string_view step) {
        draw_notice(pack, screen, "IMPORTING", steps.append(step).append("\n"));
        SDL_PumpEvents();
        window.show(screen);
    };
    bool imported = false;
    std::string outcome;
    try {
        outcome = importer(file, show_step);
        imported = true;
    } catch (const BadInput& error) {
        warn(error.what());
        outcome = error.what();
    }
    draw_notice(pack, screen, imported ? "IMPORTED" : "NOT IMPORTED", outcome, "PRESS ANY KEY");
    show_until_key(screen, window);
}

}  // namespace whipcrack
