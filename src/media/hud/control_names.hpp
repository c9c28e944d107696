// What the hints on the game's screens call the player's controls.
#pragma once

#include "game/world/key_names.hpp"

namespace whipcrack {

struct ControlNames {
    ActionNames actions;
    KeyName pause = "ESC";
    bool has_keyboard = true;  ///< Without one, no hint names F1, F3, F10 or Enter.

    [[nodiscard]] std::string_view of(Action action) const { return actions[static_cast<std::size_t>(action)].view(); }
};

}  // namespace whipcrack
