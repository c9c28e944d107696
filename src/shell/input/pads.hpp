// Turns the states of any number of pads into events.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "shell/input/event.hpp"

namespace whipcrack {

class Pads {
public:
    enum class Axis : std::uint8_t { Across, Down, LeftTrigger, RightTrigger };

    /// `pad` is any number from 0 that tells pads apart. One is `mapped` if the places of its buttons are known.
    void plug_in(int pad, bool mapped);
    void set_button(int pad, PadButton button, bool down) { set(pad, button, false, down); }
    /// Of an unmapped pad, counted from 0. They get the numbers that the original gives them.
    void set_numbered_button(int pad, int index, bool down);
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

    std::set<int> unmapped_;
    std::map<int, Held> held_;  ///< By source.
    std::vector<Event> events_;
};

/// By the numbers of the save, which count from 1. None for a number that no button has.
PadButton numbered_button(int number);
int number_of(PadButton button);

/// In capitals: as an Xbox pad has it, or else by number.
std::string pad_button_name(PadButton button, bool by_number = false);

}  // namespace whipcrack
