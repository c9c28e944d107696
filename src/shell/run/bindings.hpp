// From the player's keys and pad to the buttons of a run.
#pragma once

#include "formats/save.hpp"
#include "game/key_names.hpp"
#include "shell/event.hpp"

namespace whipcrack {

/// A save's pad buttons start at this action, and end with the one that pauses.
inline constexpr std::size_t first_action_on_pad = static_cast<std::size_t>(Action::Jump);

/// The button of a run that a press stands for, if it is bound. A run keeps the keys that it began with, so that
/// rebinding works at once and changes nothing in the recording.
std::optional<Button> bound_button(const Event& press, const Save& save, const KeyBindings& run_keys);

}  // namespace whipcrack
