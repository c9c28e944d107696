#include "game/key_names.hpp"

#include <utility>

namespace whipcrack {

FixedText<12> key_name(Button key) {
    constexpr auto names = std::to_array<std::pair<Button, std::string_view>>({
        {8, "BACKSPACE"},
        {9, "TAB"},
        {13, "ENTER"},
        {16, "SHIFT"},
        {17, "CTRL"},
        {18, "ALT"},
        {27, "ESC"},
        {32, "SPACE"},
        {33, "PAGE UP"},
        {34, "PAGE DOWN"},
        {35, "END"},
        {36, "HOME"},
        {37, "LEFT"},
        {38, "UP"},
        {39, "RIGHT"},
        {40, "DOWN"},
        {45, "INSERT"},
        {46, "DELETE"},
    });
    for (const auto& [code, name] : names)
        if (code == key) return name;
    const auto letter = static_cast<char>(key);
    if ((key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z')) return std::string_view(&letter, 1);
    if (key >= 96 && key <= 105) return {"PAD ", key - 96};
    if (key >= 112 && key <= 123) return {"F", key - 111};
    return {"KEY ", int{key}};
}

}  // namespace whipcrack
