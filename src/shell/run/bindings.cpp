#include "shell/run/bindings.hpp"

#include <algorithm>

namespace whipcrack {

std::optional<Button> bound_button(const Event& press, const Save& save, const KeyBindings& run_keys) {
    const auto of_action = [&](std::size_t action) {
        return action < run_keys.size() ? run_keys[action] : key::escape;
    };
    if (press.type == Event::Type::TouchDown) return of_action(static_cast<std::size_t>(press.touch));
    if (press.type != Event::Type::PadDown) {
        const auto found = std::ranges::find(save.keys, press.button);
        if (found == save.keys.end()) return std::nullopt;
        return of_action(static_cast<std::size_t>(found - save.keys.begin()));
    }
    if (press.pad >= PadButton::Up)
        return of_action(static_cast<std::size_t>(press.pad) - static_cast<std::size_t>(PadButton::Up));
    const auto found = std::ranges::find(save.gamepad, static_cast<int>(press.pad));
    if (found == save.gamepad.end() || press.pad == PadButton::Back) return std::nullopt;
    return of_action(first_action_on_pad + static_cast<std::size_t>(found - save.gamepad.begin()));
}

}  // namespace whipcrack
