// Turns the states of any number of pads into events.
#pragma once

#include <map>
#include <vector>

#include "shell/event.hpp"

namespace whipcrack {

class Pads {
public:
    enum class Axis : std::uint8_t { Across, Down, LeftTrigger, RightTrigger };

    /// `pad` is any number from 0 that tells pads apart.
    void set_button(int pad, PadButton button, bool down) { set(pad, button, false, down); }
    /// The left stick runs from -1 to 1, and a trigger from 0 to 1.
    void set_axis(int pad, Axis axis, double value);
    void unplug(int pad);

    /// Call it thirty times a second: a held direction repeats, as a key does.
    void tick();
    std::vector<Event> take_events();

private:
    struct Held {
        int pad = 0;
        PadButton button = PadButton::None;
        int ticks = 0;
    };

    void set(int pad, PadButton button, bool by_axis, bool down);

    std::map<int, Held> held_;  ///< By source.
    std::vector<Event> events_;
};

/// In capitals, as an Xbox pad has it.
std::string_view pad_button_name(int number);

}  // namespace whipcrack
