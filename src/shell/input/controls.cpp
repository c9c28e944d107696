#include "shell/input/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "shell/input/bindings.hpp"
#include "shell/input/pads.hpp"

namespace whipcrack {
namespace {

using Type = Event::Type;

/// As the web page labels its buttons. Indexed by Action.
constexpr auto touch_labels = std::to_array<std::string_view>(
    {"UP", "DOWN", "LEFT", "RIGHT", "JUMP", "WHIP", "ITEM", "RUN", "BOMB", "ROPE", "FLARE", "PAY"});

constexpr auto tools_on_pad = std::to_array<std::pair<ToolKey, PadButton>>({
    {ToolKey::Menu, PadButton::Back},
    {ToolKey::Rewind, PadButton::LeftStick},
    {ToolKey::FrameOn, PadButton::RightStick},
});

bool types(KeyPlace place) {
    const auto key = std::ranges::find(keys_on_board(), place, &KeyOnBoard::place);
    if (key == keys_on_board().end()) return false;
    const bool is_digit = (key->button >= '0' && key->button <= '9') || key->code.starts_with("Numpad");
    return key->letter != 0 || is_digit || key->button == key::space || key->button == key::backspace;
}

}  // namespace

Event Controls::take(Event event, bool typing) {
    if (event.type == Type::KeyDown || event.type == Type::KeyUp) {
        if (event.place == KeyPlace::Unknown) event.place = host_->layout().place_of(event.button);
        else event.button = host_->layout().button_at(event.place);
    }
    if (event.type == Type::PadDown || event.type == Type::PadFound) pad_is_unmapped_ = event.unmapped;
    if (event.type == Type::PadLost && device_ == Device::Pad) device_.reset();
    if (!event.is_press()) return event;

    if (event.by_finger || event.type == Type::TouchDown) device_ = Device::Touch;
    else if (event.type != Type::PadDown) device_ = Device::Keys;
    else if (profile_->save().settings.gamepad_on) device_ = Device::Pad;
    if (!event.tool) event.tool = tool_of(event, typing);
    return event;
}

std::optional<ToolKey> Controls::tool_of(const Event& event, bool typing) const {
    for (const auto& [tool, button] : tools_on_pad)
        if (event.is_pad(button)) return tool;
    if (event.type != Type::KeyDown || (typing && types(event.place))) return std::nullopt;
    const ToolBindings& places = profile_->preferences().tool_keys;
    const auto found = std::ranges::find(places, event.place);
    if (found == places.end()) return std::nullopt;
    const auto tool = static_cast<ToolKey>(found - places.begin());
    // These two work on every page, so no run can ask its actions first.
    const bool is_global = tool == ToolKey::FullScreen || tool == ToolKey::Screenshot;
    return is_global && rival_of(tool) ? std::nullopt : std::optional(tool);
}

Device Controls::device() const { return device_.value_or(host_->has_touch_screen() ? Device::Touch : Device::Keys); }

std::optional<Action> Controls::rival_of(ToolKey tool) const {
    const KeyBindings& keys = profile_->save().keys;
    const KeyPlace place = profile_->preferences().tool_keys[static_cast<std::size_t>(tool)];
    const auto found = std::ranges::find(keys, host_->layout().button_at(place));
    if (is_for_timeline(tool) || found == keys.end()) return std::nullopt;
    return static_cast<Action>(found - keys.begin());
}

PadButton Controls::pad_button_of(ToolKey tool) const {
    const auto found = std::ranges::find(tools_on_pad, tool, [](const auto& entry) { return entry.first; });
    const bool is_free =
        found != tools_on_pad.end() && std::ranges::count(pad_buttons(profile_->save()), found->second) == 0;
    return is_free ? found->second : PadButton::None;
}

std::string Controls::name_of(PadButton button) const { return pad_button_name(button, pad_is_unmapped_); }

std::string Controls::name_of(Action action, Device on) const {
    const auto index = static_cast<std::size_t>(action);
    if (on == Device::Keys) return host_->layout().name_of(profile_->save().keys[index]);
    if (on == Device::Touch || index < first_action_on_pad) return std::string(touch_labels[index]);
    return name_of(pad_buttons(profile_->save())[index - first_action_on_pad]);
}

std::string Controls::name_of(ToolKey tool, Device on) const {
    if (on == Device::Touch) return tool == ToolKey::Menu ? "MENU" : tool == ToolKey::Rewind ? "REWIND" : "";
    if (on == Device::Pad) return pad_button_of(tool) == PadButton::None ? "" : name_of(pad_button_of(tool));
    if (rival_of(tool)) return tool == ToolKey::Menu ? "RIGHT CLICK" : "";
    return host_->layout().name_at(profile_->preferences().tool_keys[static_cast<std::size_t>(tool)]);
}

std::string Controls::name_of(Move move) const {
    if (move != Move::Choose && move != Move::Back) return std::string(touch_labels[static_cast<std::size_t>(move)]);
    const bool chooses = move == Move::Choose;
    if (device() == Device::Pad) return name_of(chooses ? PadButton::South : PadButton::East);
    if (device() == Device::Touch) return name_of(chooses ? Action::Jump : Action::Attack);
    return chooses ? "ENTER" : "ESC";
}

std::string Controls::name_of_pause(Device on) const {
    return on == Device::Pad ? name_of(pad_buttons(profile_->save()).back()) : on == Device::Touch ? "PAUSE" : "ESC";
}

std::string Controls::hint(ToolKey tool, std::string_view does, std::string_view otherwise) const {
    const std::string name = name_of(tool);
    return name.empty() ? std::string(otherwise) : fmt::format("{} {}", name, does);
}

ControlNames Controls::names() const {
    ControlNames names{.pause = std::string_view(name_of_pause(device())), .has_keyboard = device() == Device::Keys};
    for (std::size_t action = 0; action < names.actions.size(); ++action)
        names.actions[action] = std::string_view(name_of(static_cast<Action>(action)));
    return names;
}

int Controls::finger_size() const {
    constexpr double fingertip = 44;  // In CSS pixels.
    constexpr double largest = 60;
    if (device() != Device::Touch) return 0;
    return static_cast<int>(std::min(std::ceil(fingertip / host_->pixel_size()), largest));
}

std::string_view news_of_pad(const Event& event) {
    if (event.type == Type::PadLost) return "GAMEPAD DISCONNECTED";
    if (event.type != Type::PadFound) return {};
    return event.unmapped ? "UNKNOWN GAMEPAD: ITS BUTTONS GO BY NUMBER. SET THEM UNDER CONTROLS, IN THE MENU"
                          : "GAMEPAD CONNECTED";
}

}  // namespace whipcrack
