#include "desktop/error_box.hpp"

#include <SDL.h>

#include "base/bad_input.hpp"
#include "content/load.hpp"
#include "desktop/window.hpp"
#include "platform/console.hpp"
#include "shell/ui/notice.hpp"

namespace whipcrack {
namespace {

void show_in_own_window(const std::string& text) {
    constexpr int redraw_milliseconds = 100;
    const Video video;
    if (Video::is_unseen()) return;
    Picture screen;
    draw_notice(builtin_pack(Parts::Silent), screen, "WHIPCRACK", text, "PRESS ANY KEY");
    Window window(2, false);
    for (SDL_Event event{}; event.type != SDL_QUIT && event.type != SDL_KEYDOWN && event.type != SDL_MOUSEBUTTONDOWN;) {
        window.show(screen);
        SDL_WaitEventTimeout(&event, redraw_milliseconds);
    }
}

}  // namespace

void show_error_box(const std::string& text) {
    if (platform::errors_go_to_terminal()) return;
    if (SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Whipcrack", text.c_str(), nullptr) == 0) return;
    // On Linux SDL's box needs X11's own fonts or zenity, and a desktop may have neither.
    try {
        show_in_own_window(text);
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): with no display, what was printed must do
    }
}

}  // namespace whipcrack
