#include "shell/input/event.hpp"

namespace whipcrack {

bool calls_menu(const Event& event) {
    return !event.repeat && (event.tool == ToolKey::Menu || event.is_click(key::right_mouse));
}

std::optional<Move> move_of(const Event& event) {
    const auto is = [&](Button code, PadButton pad, Action touch) {
        return event.is_key(code) || event.is_pad(pad) ||
               (event.type == Event::Type::TouchDown && event.touch == touch);
    };
    if (is(key::up, PadButton::Up, Action::Up)) return Move::Up;
    if (is(key::down, PadButton::Down, Action::Down)) return Move::Down;
    if (is(key::left, PadButton::Left, Action::Left)) return Move::Left;
    if (is(key::right, PadButton::Right, Action::Right)) return Move::Right;
    if (event.repeat) return std::nullopt;
    if (is(key::enter, PadButton::South, Action::Jump) || event.is_key(key::space)) return Move::Choose;
    if (is(key::escape, PadButton::East, Action::Attack) || calls_menu(event)) return Move::Back;
    return std::nullopt;
}

}  // namespace whipcrack
