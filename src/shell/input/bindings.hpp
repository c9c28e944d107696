// From the player's keys and pad to the buttons of a run.
#pragma once

#include "formats/save/save.hpp"
#include "game/world/key_names.hpp"
#include "shell/input/event.hpp"

namespace whipcrack {

/// A save's pad buttons start at this action, and end with the one that pauses.
inline constexpr std::size_t first_action_on_pad = static_cast<std::size_t>(Action::Jump);

using PadBindings = std::array<PadButton, std::tuple_size_v<decltype(Save::gamepad)>>;

/// The save's numbers as buttons. The original writes -1 and -2 for an Xbox pad's triggers, and the numbers beside
/// those are in that pad's order.
PadBindings pad_buttons(const Save& save);

/// The button of a run that a press stands for, if it is bound. A run keeps the keys that it began with, so that
/// rebinding works at once and changes nothing in the recording.
std::optional<Button> bound_button(const Event& press, const Save& save, const KeyBindings& run_keys);

}  // namespace whipcrack
