#pragma once

#include "engine/fixed_text.hpp"
#include "engine/input.hpp"

namespace whipcrack {

/// Indexed by Action.
inline constexpr auto action_names = std::to_array<std::string_view>(
    {"UP", "DOWN", "LEFT", "RIGHT", "JUMP", "ATTACK", "ITEM", "RUN", "BOMB", "ROPE", "FLARE", "PAY"});

/// What a message calls a key, in capitals.
FixedText<12> key_name(Button key);

}  // namespace whipcrack
