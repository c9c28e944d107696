#include "formats/replay/buttons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

struct NamedButton {
    std::string_view name;
    Button button = 0;
};

// Where a button has two names, the first is the one written.
constexpr auto named_buttons = std::to_array<NamedButton>({
    {"mb_left", 1},  {"mb_right", 2}, {"mb_middle", 4},  {"backspace", 8}, {"tab", 9},        {"enter", 13},
    {"return", 13},  {"shift", 16},   {"control", 17},   {"ctrl", 17},     {"alt", 18},       {"pause", 19},
    {"escape", 27},  {"esc", 27},     {"space", 32},     {"pageup", 33},   {"pagedown", 34},  {"end", 35},
    {"home", 36},    {"left", 37},    {"up", 38},        {"right", 39},    {"down", 40},      {"printscreen", 44},
    {"insert", 45},  {"delete", 46},  {"multiply", 106}, {"add", 107},     {"subtract", 109}, {"decimal", 110},
    {"divide", 111},
});

/// Buttons named by a prefix and a number from `first` to `last`, whose code is that number plus `base`.
struct NumberedButtons {
    std::string_view prefix;
    int base = 0;
    int first = 0;
    int last = 0;
};

constexpr auto numbered_buttons =
    std::to_array<NumberedButtons>({{"f", 111, 1, 24}, {"numpad", 96, 0, 9}, {"", 0, 0, 255}, {"vk", 0, 0, 255}});

constexpr bool is_letter_or_digit(int code) { return (code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9'); }

}  // namespace

std::optional<Button> button_named(std::string_view name) {
    if (name.size() == 1) {
        const auto code = static_cast<Button>(upper_case(name).front());
        return is_letter_or_digit(code) ? std::optional(code) : std::nullopt;
    }
    const std::string word = lower_case(name);
    if (const auto named = std::ranges::find(named_buttons, word, &NamedButton::name); named != named_buttons.end())
        return named->button;
    for (const auto& [prefix, base, first, last] : numbered_buttons) {
        if (!word.starts_with(prefix)) continue;
        const auto number = parse_number<int>(std::string_view(word).substr(prefix.size()));
        if (number && *number >= first && *number <= last) return static_cast<Button>(base + *number);
    }
    return std::nullopt;
}

std::string button_name(Button button) {
    if (is_letter_or_digit(button)) return {static_cast<char>(button)};
    if (const auto named = std::ranges::find(named_buttons, button, &NamedButton::button); named != named_buttons.end())
        return std::string(named->name);
    for (const auto& [prefix, base, first, last] : numbered_buttons)
        if (base != 0 && button >= base + first && button <= base + last)
            return fmt::format("{}{}", prefix, button - base);
    return fmt::format("{:02}", button);
}

}  // namespace whipcrack
