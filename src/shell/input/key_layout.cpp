#include "shell/input/key_layout.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "game/world/key_names.hpp"
#include "media/draw/letters.hpp"

namespace whipcrack {
namespace {

struct NationalKey {
    std::string_view code;
    char32_t letter;
    Button button;
};

/// The codes that Windows gives the signs of the German, French, Russian and Nordic layouts.
// clang-format off
constexpr auto national_keys = std::to_array<NationalKey>({
    {"Semicolon", U'Ö', 192}, {"BracketLeft", U'Ü', 186}, {"BracketRight", U'+', 187}, {"Backslash", U'#', 191},
    {"Minus", U'ß', 219}, {"Equal", U'´', 221}, {"Equal", KeyLayout::dead_key, 221}, {"Backquote", U'^', 220},
    {"Backquote", KeyLayout::dead_key, 220},
    {"Comma", U';', 190}, {"Period", U':', 191}, {"Slash", U'!', 223}, {"Quote", U'Ù', 192}, {"Minus", U')', 219},
    {"BracketLeft", U'^', 221}, {"BracketLeft", KeyLayout::dead_key, 221}, {"BracketRight", U'$', 186},
    {"Backquote", U'²', 222}, {"Backquote", U'Œ', 222},
    {"Slash", U'.', 191},
    {"Minus", U'+', 187},
});
// clang-format on

const KeyOnBoard* key_at(KeyPlace place) {
    const auto found = std::ranges::find(keys_on_board(), place, &KeyOnBoard::place);
    return found == keys_on_board().end() ? nullptr : &*found;
}

Button national_button(const KeyOnBoard& key, char32_t letter) {
    for (const NationalKey& it : national_keys)
        if (it.code == key.code && it.letter == letter) return it.button;
    return 0;
}

Button button_that_types(char32_t letter) {
    for (const KeyOnBoard& key : keys_on_board())
        if (key.letter != 0 && capital_of(static_cast<char32_t>(key.letter)) == letter) return key.button;
    return 0;
}

}  // namespace

void KeyLayout::learn(KeyPlace place, char32_t letter) {
    const KeyOnBoard* const key = key_at(place);
    if (key == nullptr || key->letter == 0 || (letter <= U' ' && letter != dead_key)) return;
    if (std::exchange(letters_[place], capital_of(letter)) != capital_of(letter)) assign_buttons();
}

char32_t KeyLayout::letter_of(const KeyOnBoard& key) const {
    const auto found = letters_.find(key.place);
    return found == letters_.end() ? 0 : found->second;
}

void KeyLayout::assign_buttons() {
    buttons_.clear();
    std::bitset<256> taken;
    const auto offer = [&](const auto& button_for) {
        for (const KeyOnBoard& key : keys_on_board()) {
            const Button button = key.letter == 0 || buttons_.contains(key.place) ? Button{0} : button_for(key);
            if (button == 0 || taken[button]) continue;
            buttons_[key.place] = button;
            taken[button] = true;
        }
    };
    // A key that fits the table by chance, as the British # does, must not take the code of a sign that is there.
    offer([&](const KeyOnBoard& key) {
        return national_button(key, letter_of(key)) == 0 && key.code != "IntlBackslash"
                   ? button_that_types(letter_of(key))
                   : Button{0};
    });
    offer([&](const KeyOnBoard& key) { return national_button(key, letter_of(key)); });
    offer([&](const KeyOnBoard& key) { return button_that_types(letter_of(key)); });
    offer([](const KeyOnBoard& key) { return key.button; });
    // Those whose codes have gone to other keys get what is left.
    offer([&](const KeyOnBoard& /*key*/) {
        Button spare = 0;
        for (const KeyOnBoard& other : keys_on_board())
            if (other.letter != 0 && !taken[other.button]) spare = other.button;
        return spare;
    });
}

Button KeyLayout::button_at(KeyPlace place) const {
    if (const auto found = buttons_.find(place); found != buttons_.end()) return found->second;
    const KeyOnBoard* const key = key_at(place);
    return key == nullptr ? Button{0} : key->button;
}

KeyPlace KeyLayout::place_of(Button button) const {
    for (const auto& [place, its_button] : buttons_)
        if (its_button == button) return place;
    for (const KeyOnBoard& key : keys_on_board())
        if (key.letter == 0 && key.button == button) return key.place;
    return KeyPlace::Unknown;
}

std::string KeyLayout::name_at(KeyPlace place) const {
    const KeyOnBoard* const key = key_at(place);
    if (key == nullptr) return "NONE";
    const char32_t letter = letter_of(*key);
    if (letter == dead_key) return "ACCENT";
    if (letter != 0) return utf8_of(letter);
    return std::string(key_name(button_at(place)).view());
}

std::string KeyLayout::name_of(Button button) const {
    const KeyPlace place = place_of(button);
    return place == KeyPlace::Unknown && button != 0 ? std::string(key_name(button).view()) : name_at(place);
}

}  // namespace whipcrack
