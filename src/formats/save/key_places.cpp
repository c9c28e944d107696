#include "formats/save/key_places.hpp"

#include <algorithm>
#include <array>

#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

constexpr KeyOnBoard key_at(std::uint16_t place, std::string_view code, Button button, char letter = 0) {
    return {KeyPlace{place}, code, button, letter};
}

// clang-format off
constexpr auto board = std::to_array<KeyOnBoard>({
    key_at(4, "KeyA", 65, 'a'), key_at(5, "KeyB", 66, 'b'), key_at(6, "KeyC", 67, 'c'), key_at(7, "KeyD", 68, 'd'),
    key_at(8, "KeyE", 69, 'e'), key_at(9, "KeyF", 70, 'f'), key_at(10, "KeyG", 71, 'g'), key_at(11, "KeyH", 72, 'h'),
    key_at(12, "KeyI", 73, 'i'), key_at(13, "KeyJ", 74, 'j'), key_at(14, "KeyK", 75, 'k'), key_at(15, "KeyL", 76, 'l'),
    key_at(16, "KeyM", 77, 'm'), key_at(17, "KeyN", 78, 'n'), key_at(18, "KeyO", 79, 'o'), key_at(19, "KeyP", 80, 'p'),
    key_at(20, "KeyQ", 81, 'q'), key_at(21, "KeyR", 82, 'r'), key_at(22, "KeyS", 83, 's'), key_at(23, "KeyT", 84, 't'),
    key_at(24, "KeyU", 85, 'u'), key_at(25, "KeyV", 86, 'v'), key_at(26, "KeyW", 87, 'w'), key_at(27, "KeyX", 88, 'x'),
    key_at(28, "KeyY", 89, 'y'), key_at(29, "KeyZ", 90, 'z'), key_at(30, "Digit1", 49), key_at(31, "Digit2", 50),
    key_at(32, "Digit3", 51), key_at(33, "Digit4", 52), key_at(34, "Digit5", 53), key_at(35, "Digit6", 54),
    key_at(36, "Digit7", 55), key_at(37, "Digit8", 56), key_at(38, "Digit9", 57), key_at(39, "Digit0", 48),
    key_at(40, "Enter", 13), key_at(41, "Escape", 27), key_at(42, "Backspace", 8), key_at(43, "Tab", 9),
    key_at(44, "Space", 32), key_at(45, "Minus", 189, '-'), key_at(46, "Equal", 187, '='),
    key_at(47, "BracketLeft", 219, '['), key_at(48, "BracketRight", 221, ']'), key_at(49, "Backslash", 220, '\\'),
    key_at(51, "Semicolon", 186, ';'), key_at(52, "Quote", 222, '\''), key_at(53, "Backquote", 192, '`'),
    key_at(54, "Comma", 188, ','), key_at(55, "Period", 190, '.'), key_at(56, "Slash", 191, '/'),
    key_at(57, "CapsLock", 20), key_at(58, "F1", 112), key_at(59, "F2", 113), key_at(60, "F3", 114),
    key_at(61, "F4", 115), key_at(62, "F5", 116), key_at(63, "F6", 117), key_at(64, "F7", 118), key_at(65, "F8", 119),
    key_at(66, "F9", 120), key_at(67, "F10", 121), key_at(68, "F11", 122), key_at(69, "F12", 123),
    key_at(70, "PrintScreen", 44), key_at(71, "ScrollLock", 145), key_at(72, "Pause", 19), key_at(73, "Insert", 45),
    key_at(74, "Home", 36), key_at(75, "PageUp", 33), key_at(76, "Delete", 46), key_at(77, "End", 35),
    key_at(78, "PageDown", 34), key_at(79, "ArrowRight", 39), key_at(80, "ArrowLeft", 37), key_at(81, "ArrowDown", 40),
    key_at(82, "ArrowUp", 38), key_at(83, "NumLock", 144), key_at(84, "NumpadDivide", 111),
    key_at(85, "NumpadMultiply", 106), key_at(86, "NumpadSubtract", 109), key_at(87, "NumpadAdd", 107),
    key_at(88, "NumpadEnter", 13), key_at(89, "Numpad1", 97), key_at(90, "Numpad2", 98), key_at(91, "Numpad3", 99),
    key_at(92, "Numpad4", 100), key_at(93, "Numpad5", 101), key_at(94, "Numpad6", 102), key_at(95, "Numpad7", 103),
    key_at(96, "Numpad8", 104), key_at(97, "Numpad9", 105), key_at(98, "Numpad0", 96), key_at(99, "NumpadDecimal", 110),
    key_at(100, "IntlBackslash", 226, '<'), key_at(101, "ContextMenu", 93), key_at(103, "NumpadEqual", 146),
    key_at(104, "F13", 124), key_at(105, "F14", 125), key_at(106, "F15", 126), key_at(107, "F16", 127),
    key_at(108, "F17", 128), key_at(109, "F18", 129), key_at(110, "F19", 130), key_at(111, "F20", 131),
    key_at(112, "F21", 132), key_at(113, "F22", 133), key_at(114, "F23", 134), key_at(115, "F24", 135),
    key_at(117, "Help", 47), key_at(127, "AudioVolumeMute", 173), key_at(128, "AudioVolumeUp", 175),
    key_at(129, "AudioVolumeDown", 174), key_at(133, "NumpadComma", 194), key_at(135, "IntlRo", 193),
    key_at(136, "KanaMode", 21), key_at(137, "IntlYen", 220), key_at(138, "Convert", 28), key_at(139, "NonConvert", 29),
    key_at(224, "ControlLeft", 17), key_at(225, "ShiftLeft", 16), key_at(226, "AltLeft", 18),
    key_at(227, "MetaLeft", 91), key_at(228, "ControlRight", 17), key_at(229, "ShiftRight", 16),
    key_at(230, "AltRight", 18), key_at(231, "MetaRight", 92), key_at(258, "MediaTrackNext", 176),
    key_at(259, "MediaTrackPrevious", 177), key_at(260, "MediaStop", 178), key_at(261, "MediaPlayPause", 179),
    key_at(263, "MediaSelect", 181), key_at(265, "LaunchMail", 180), key_at(266, "LaunchApp2", 183),
    key_at(267, "LaunchApp1", 182), key_at(268, "BrowserSearch", 170), key_at(269, "BrowserHome", 172),
    key_at(270, "BrowserBack", 166), key_at(271, "BrowserForward", 167), key_at(272, "BrowserStop", 169),
    key_at(273, "BrowserRefresh", 168), key_at(274, "BrowserFavorites", 171),
});
// clang-format on

}  // namespace

std::span<const KeyOnBoard> keys_on_board() { return board; }

KeyPlace place_named(std::string_view code) {
    const auto found =
        std::ranges::find(board, lower_case(code), [](const KeyOnBoard& key) { return lower_case(key.code); });
    return found == board.end() ? KeyPlace::Unknown : found->place;
}

std::string_view place_name(KeyPlace place) {
    const auto found = std::ranges::find(board, place, &KeyOnBoard::place);
    return found == board.end() ? "" : found->code;
}

}  // namespace whipcrack
