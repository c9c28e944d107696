// The keyboard and mouse as the game sees them during one frame.
#pragma once

#include <bitset>

#include "engine/input.hpp"

namespace whipcrack {

namespace key {
inline constexpr Button first = 8;  ///< Lower codes are the mouse's.
inline constexpr Button enter = 13;
inline constexpr Button escape = 27;
inline constexpr Button f1 = 112;
inline constexpr Button f10 = 121;
}  // namespace key

struct Buttons {
    std::bitset<256> down;
    std::bitset<256> pressed;
    std::bitset<256> released;

    void take(const InputEvent& event) {
        if (event.type == InputEvent::Type::Press) {
            if (event.button < key::first || !down[event.button]) pressed.set(event.button);
            down.set(event.button);
        } else if (event.type == InputEvent::Type::Release) {
            down.reset(event.button);
            released.set(event.button);
        }
    }

    void forget_changes() {
        pressed.reset();
        released.reset();
    }
};

}  // namespace whipcrack
