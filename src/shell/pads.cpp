#include "shell/pads.hpp"

#include <utility>

namespace whipcrack {

namespace {

/// Below zero, clear of any key's.
int source_of(int pad, PadButton button, bool by_axis) {
    return -1 - ((pad * 64) + (static_cast<int>(button) * 2) + static_cast<int>(by_axis));
}

}  // namespace

void Pads::set(int pad, PadButton button, bool by_axis, bool down) {
    const int source = source_of(pad, button, by_axis);
    if (down ? held_.emplace(source, Held{pad, button}).second : held_.erase(source) > 0)
        events_.push_back({.type = down ? Event::Type::PadDown : Event::Type::PadUp, .source = source, .pad = button});
}

void Pads::set_axis(int pad, Axis axis, double value) {
    // It lets go later than it takes hold, so that a stick resting on the line does not chatter.
    const auto lean = [&](PadButton button, double amount) {
        set(pad, button, true, amount > (held_.contains(source_of(pad, button, true)) ? 0.4 : 0.5));
    };
    using enum PadButton;
    if (axis == Axis::LeftTrigger || axis == Axis::RightTrigger)
        return lean(axis == Axis::LeftTrigger ? LeftTrigger : RightTrigger, value);
    lean(axis == Axis::Across ? Left : Up, -value);
    lean(axis == Axis::Across ? Right : Down, value);
}

void Pads::unplug(int pad) {
    std::erase_if(held_, [&](const auto& entry) {
        const auto& [source, held] = entry;
        if (held.pad == pad) events_.push_back({.type = Event::Type::PadUp, .source = source, .pad = held.button});
        return held.pad == pad;
    });
}

void Pads::tick() {
    constexpr int delay = 12;
    for (auto& [source, held] : held_) {
        ++held.ticks;
        if (held.button >= PadButton::Up && held.ticks >= delay && held.ticks % 2 == 0)
            events_.push_back({.type = Event::Type::PadDown, .source = source, .pad = held.button, .repeat = true});
    }
}

std::vector<Event> Pads::take_events() { return std::exchange(events_, {}); }

std::string_view pad_button_name(int number) {
    constexpr auto names = std::to_array<std::string_view>(
        {"NONE", "X", "A", "B", "Y", "LB", "RB", "LT", "RT", "BACK", "START", "L STICK", "R STICK"});
    return names[number > 0 && number < std::ssize(names) ? static_cast<std::size_t>(number) : 0];
}

}  // namespace whipcrack
