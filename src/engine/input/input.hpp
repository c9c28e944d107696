// All that reaches the world from outside: keys, replays and agents alike.
#pragma once

#include <cstdint>
#include <span>

namespace whipcrack {

/// A Windows virtual key code, as the original uses. 1, 2 and 4 are the mouse's buttons.
using Button = std::uint8_t;

struct InputEvent {
    enum class Type : std::uint8_t { Press, Release, MouseTo, WheelUp, WheelDown, Close, Reroll };

    Type type = Type::Press;
    Button button = 0;
    int x = 0;  ///< With MouseTo, in window pixels. With Reroll, the random generator's new state.
    int y = 0;

    bool operator==(const InputEvent&) const = default;
};

/// What happened since the last frame, in order.
using Input = std::span<const InputEvent>;

}  // namespace whipcrack
