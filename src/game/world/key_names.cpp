#include "game/world/key_names.hpp"

#include <utility>

namespace whipcrack {
namespace {

/// Control characters that no text has. Indexed by Action.
constexpr std::string_view marks = "\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19";

// clang-format off
constexpr auto named_keys = std::to_array<std::pair<Button, std::string_view>>({
    {1, "LEFT CLICK"}, {2, "RIGHT CLICK"}, {4, "MIDDLE CLICK"}, {8, "BACKSPACE"}, {9, "TAB"}, {12, "NUM 5"},
    {13, "ENTER"}, {16, "SHIFT"}, {17, "CTRL"}, {18, "ALT"}, {19, "PAUSE"}, {20, "CAPS LOCK"}, {21, "KANA"},
    {27, "ESC"}, {28, "HENKAN"}, {29, "MUHENKAN"}, {32, "SPACE"}, {33, "PAGE UP"}, {34, "PAGE DOWN"}, {35, "END"},
    {36, "HOME"}, {37, "LEFT"}, {38, "UP"}, {39, "RIGHT"}, {40, "DOWN"}, {44, "PRINT"}, {45, "INSERT"}, {46, "DELETE"},
    {91, "LEFT WIN"}, {92, "RIGHT WIN"}, {93, "MENU KEY"}, {106, "NUM *"}, {107, "NUM +"}, {109, "NUM -"},
    {110, "NUM ."}, {111, "NUM /"}, {144, "NUM LOCK"}, {145, "SCROLL"}, {186, ";"}, {187, "="}, {188, ","}, {189, "-"},
    {190, "."}, {191, "/"}, {192, "`"}, {219, "["}, {220, "\\"}, {221, "]"}, {222, "'"}, {226, "<"},
});
// clang-format on

}  // namespace

KeyName key_name(Button key) {
    for (const auto& [code, name] : named_keys)
        if (code == key) return name;
    const auto letter = static_cast<char>(key);
    if ((key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z')) return std::string_view(&letter, 1);
    if (key >= 96 && key <= 105) return {"NUM ", key - 96};
    if (key >= 112 && key <= 135) return {"F", key - 111};
    return {"KEY ", int{key}};
}

ActionNames key_names(const KeyBindings& keys) {
    ActionNames names;
    std::ranges::transform(keys, names.begin(), key_name);
    return names;
}

std::string_view control_mark(Action action) { return marks.substr(static_cast<std::size_t>(action), 1); }

FixedText<64> with_controls_named(std::string_view message, const ActionNames& names) {
    FixedText<64> line;
    for (const char& letter : message) {
        const std::size_t action = marks.find(letter);
        line.append(action < names.size() ? names[action].view() : std::string_view(&letter, 1));
    }
    return line;
}

}  // namespace whipcrack
