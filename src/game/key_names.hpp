#pragma once

#include "engine/fixed_text.hpp"
#include "engine/input.hpp"

namespace whipcrack {

/// What a message calls a key, in capitals.
FixedText<12> key_name(Button key);

}  // namespace whipcrack
