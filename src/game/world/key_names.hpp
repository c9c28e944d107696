#pragma once

#include "base/fixed_text.hpp"
#include "engine/input/input.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

/// Indexed by Action.
inline constexpr auto action_names = std::to_array<std::string_view>(
    {"UP", "DOWN", "LEFT", "RIGHT", "JUMP", "ATTACK", "ITEM", "RUN", "BOMB", "ROPE", "FLARE", "PAY"});

using KeyName = FixedText<12>;
/// Indexed by Action.
using ActionNames = std::array<KeyName, action_names.size()>;

/// What a message calls a key of a US keyboard, in capitals.
KeyName key_name(Button key);
ActionNames key_names(const KeyBindings& keys);

/// Stands in a message for the action's control, as a world does not know what the player has in hand.
std::string_view control_mark(Action action);
/// The message with a name for each of those marks.
FixedText<64> with_controls_named(std::string_view message, const ActionNames& names);

}  // namespace whipcrack
