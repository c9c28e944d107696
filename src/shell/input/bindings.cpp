#include "shell/input/bindings.hpp"

#include <algorithm>

#include "shell/input/pads.hpp"

namespace whipcrack {
namespace {

constexpr int left_trigger = -1;
constexpr int right_trigger = -2;

PadButton xbox_button(int number) {
    using enum PadButton;
    constexpr std::array in_order{South,         East, West,  North,     LeftShoulder,
                                  RightShoulder, Back, Start, LeftStick, RightStick};
    if (number == left_trigger || number == right_trigger) return number == left_trigger ? LeftTrigger : RightTrigger;
    if (number >= 1 && number <= std::ssize(in_order)) return in_order[static_cast<std::size_t>(number - 1)];
    return numbered_button(number) >= Extra ? numbered_button(number) : None;
}

/// Windows has a second code for some keys, such as the keypad's 5 with Num Lock off.
bool is_other_code(Button code, KeyPlace place) {
    constexpr auto others = std::to_array<std::pair<Button, std::string_view>>({{12, "Numpad5"},
                                                                                {160, "ShiftLeft"},
                                                                                {161, "ShiftRight"},
                                                                                {162, "ControlLeft"},
                                                                                {163, "ControlRight"},
                                                                                {164, "AltLeft"},
                                                                                {165, "AltRight"}});
    return std::ranges::count(others, std::pair{code, place_name(place)}) > 0;
}

}  // namespace

PadBindings pad_buttons(const Save& save) {
    const bool is_xbox =
        std::ranges::any_of(save.gamepad, [](int number) { return number == left_trigger || number == right_trigger; });
    PadBindings buttons{};
    std::ranges::transform(save.gamepad, buttons.begin(), is_xbox ? xbox_button : numbered_button);
    return buttons;
}

std::optional<Button> bound_button(const Event& press, const Save& save, const KeyBindings& run_keys) {
    const auto of_action = [&](std::size_t action) {
        return action < run_keys.size() ? run_keys[action] : key::escape;
    };
    if (press.type == Event::Type::TouchDown) return of_action(static_cast<std::size_t>(press.touch));
    if (press.type != Event::Type::PadDown) {
        const auto found = std::ranges::find_if(
            save.keys, [&](Button code) { return code == press.button || is_other_code(code, press.place); });
        if (found == save.keys.end() || press.button == 0) return std::nullopt;
        return of_action(static_cast<std::size_t>(found - save.keys.begin()));
    }
    if (is_direction(press.pad))
        return of_action(static_cast<std::size_t>(press.pad) - static_cast<std::size_t>(PadButton::Up));
    const PadBindings buttons = pad_buttons(save);
    const auto found = std::ranges::find(buttons, press.pad);
    if (found == buttons.end()) return std::nullopt;
    return of_action(first_action_on_pad + static_cast<std::size_t>(found - buttons.begin()));
}

}  // namespace whipcrack
