// Where a key is on the keyboard, whatever is written on it.
#pragma once

#include <span>
#include <string_view>

#include "engine/input/input.hpp"

namespace whipcrack {

/// USB's number for the key, which is SDL's scancode too.
enum class KeyPlace : std::uint16_t { Unknown = 0 };

struct KeyOnBoard {
    KeyPlace place = KeyPlace::Unknown;
    std::string_view code;  ///< The web's name for the place, such as `KeyT` or `Slash`.
    Button button = 0;      ///< The Windows key code on a US keyboard.
    char letter = 0;        ///< What it types there, if the layout has a say in that.
};

/// Where two have one key code, the usual one is first.
std::span<const KeyOnBoard> keys_on_board();

/// By its `code`, in any letter case.
KeyPlace place_named(std::string_view code);
/// Empty for an unknown place.
std::string_view place_name(KeyPlace place);

}  // namespace whipcrack
