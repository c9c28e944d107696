#include "desktop/keys.hpp"

namespace whipcrack {

KeyPlace place_of(SDL_Scancode scancode) {
    // USB has two numbers for the key beside Enter.
    return static_cast<KeyPlace>(scancode == SDL_SCANCODE_NONUSHASH ? SDL_SCANCODE_BACKSLASH : scancode);
}

KeyLayout current_layout() {
    KeyLayout layout;
    for (const KeyOnBoard& key : keys_on_board()) {
        const SDL_Keycode typed = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.place));
        // SDL has no letter for a key that only puts an accent on the next, nor on Windows for the key beside Shift.
        const bool has_letter = typed != SDLK_UNKNOWN && (typed & SDLK_SCANCODE_MASK) == 0;
        if (has_letter) layout.learn(key.place, static_cast<char32_t>(typed));
        else if (key.code != "IntlBackslash") layout.learn(key.place, KeyLayout::dead_key);
    }
    return layout;
}

std::optional<Button> button_of_mouse(int button) {
    switch (button) {
        case SDL_BUTTON_LEFT: return 1;
        case SDL_BUTTON_RIGHT: return 2;
        case SDL_BUTTON_MIDDLE: return 4;
        default: return std::nullopt;
    }
}

}  // namespace whipcrack
