// The keyboard and mouse as the game sees them during one frame.
#pragma once

#include <bit>
#include <bitset>

#include "engine/input/input.hpp"

namespace whipcrack {

namespace key {
inline constexpr Button left_mouse = 1;
inline constexpr Button any = 1;    ///< Follows the keys that were pressed on a frame.
inline constexpr Button first = 8;  ///< Lower codes are the mouse's.
inline constexpr Button backspace = 8;
inline constexpr Button enter = 13;
inline constexpr Button shift = 16;
inline constexpr Button escape = 27;
inline constexpr Button up = 38;
inline constexpr Button down = 40;
inline constexpr Button erase = 46;
inline constexpr Button f1 = 112;
inline constexpr Button f10 = 121;
}  // namespace key

/// In the pixels of the original's window.
struct Pointer {
    int x = 0;
    int y = 0;

    bool operator==(const Pointer&) const = default;
};

struct Buttons {
    std::bitset<256> down;
    std::bitset<256> pressed;
    std::bitset<256> released;
    Button last_key = 0;  ///< While it stays down.
    Pointer mouse;
    Pointer mouse_before;

    void take(const InputEvent& event) {
        if (event.type == InputEvent::Type::Press) {
            if (event.button < key::first || !down[event.button]) pressed.set(event.button);
            down.set(event.button);
            if (event.button >= key::first) last_key = event.button;
        } else if (event.type == InputEvent::Type::Release) {
            down.reset(event.button);
            released.set(event.button);
            if (event.button == last_key) last_key = 0;
        } else if (event.type == InputEvent::Type::MouseTo) {
            mouse = {event.x, event.y};
        }
    }

    /// Lowest first, and without the mouse's buttons.
    template <class Action>
    void each_pressed_key(Action action) const {
        std::bitset<256> rest = pressed >> key::first;
        for (int base = key::first; rest.any(); base += 64, rest >>= 64)
            for (std::uint64_t word = (rest & std::bitset<256>(~0ULL)).to_ullong(); word != 0; word &= word - 1)
                action(static_cast<Button>(base + std::countr_zero(word)));
    }

    void forget_changes() {
        pressed.reset();
        released.reset();
    }
};

}  // namespace whipcrack
