#include "shell/input/pads.hpp"

#include <fmt/format.h>

#include <utility>

namespace whipcrack {

namespace {

constexpr int placed_buttons = static_cast<int>(PadButton::RightStick);
constexpr int most_buttons = 32;

/// Below zero, clear of any key's.
int source_of(int pad, PadButton button, bool by_axis) {
    return -1 - ((pad * 128) + (static_cast<int>(button) * 2) + static_cast<int>(by_axis));
}

}  // namespace

void Pads::plug_in(int pad, bool mapped) {
    if (mapped) unmapped_.erase(pad);
    else unmapped_.insert(pad);
    events_.push_back({.type = Event::Type::PadFound, .unmapped = !mapped});
}

void Pads::set_numbered_button(int pad, int index, bool down) {
    if (const PadButton button = numbered_button(index + 1); button != PadButton::None) set_button(pad, button, down);
}

void Pads::set(int pad, PadButton button, bool by_axis, bool down) {
    const int source = source_of(pad, button, by_axis);
    if (down ? held_.emplace(source, Held{pad, button}).second : held_.erase(source) > 0)
        events_.push_back({.type = down ? Event::Type::PadDown : Event::Type::PadUp,
                           .source = source,
                           .pad = button,
                           .unmapped = unmapped_.contains(pad)});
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
    unmapped_.erase(pad);
    events_.push_back({.type = Event::Type::PadLost});
}

void Pads::tick() {
    constexpr int delay = 12;
    for (auto& [source, held] : held_) {
        ++held.ticks;
        if (is_direction(held.button) && held.ticks >= delay && held.ticks % 2 == 0)
            events_.push_back({.type = Event::Type::PadDown,
                               .source = source,
                               .pad = held.button,
                               .repeat = true,
                               .unmapped = unmapped_.contains(held.pad)});
    }
}

std::vector<Event> Pads::take_events() { return std::exchange(events_, {}); }

PadButton numbered_button(int number) {
    if (number < 1 || number > most_buttons) return PadButton::None;
    return static_cast<PadButton>(
        number <= placed_buttons ? number : static_cast<int>(PadButton::Extra) + number - placed_buttons - 1);
}

int number_of(PadButton button) {
    const auto place = static_cast<int>(button);
    return button < PadButton::Extra ? place : place - static_cast<int>(PadButton::Extra) + placed_buttons + 1;
}

std::string pad_button_name(PadButton button, bool by_number) {
    constexpr auto names =
        std::to_array<std::string_view>({"NONE", "X", "A", "B", "Y", "LB", "RB", "LT", "RT", "BACK", "START", "L STICK",
                                         "R STICK", "UP", "DOWN", "LEFT", "RIGHT"});
    const bool has_number = button != PadButton::None && !is_direction(button);
    if (has_number && (by_number || button >= PadButton::Extra)) return fmt::format("B{}", number_of(button));
    return std::string(names[static_cast<std::size_t>(button)]);
}

}  // namespace whipcrack
