#include "desktop/error_box.hpp"

#include <SDL.h>

namespace whipcrack {

void show_error_box(const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Whipcrack", text.c_str(), nullptr);
}

}  // namespace whipcrack
