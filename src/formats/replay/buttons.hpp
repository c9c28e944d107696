// What replays call the keys and the mouse's buttons.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/input/input.hpp"

namespace whipcrack {

/// In any letter case: a letter, a digit, a name such as `left` or `f1`, or a key code of two or more digits.
std::optional<Button> button_named(std::string_view name);

/// One word that `button_named` reads back.
std::string button_name(Button button);

}  // namespace whipcrack
