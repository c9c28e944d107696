// The player's keyboard layout: the code that the original would get for each key, and what to call the key.
#pragma once

#include <map>
#include <string>

#include "formats/save/key_places.hpp"

namespace whipcrack {

class KeyLayout {
public:
    /// What stands for a key that types an accent onto the next letter.
    static constexpr char32_t dead_key = 1;

    /// A US layout, until it learns otherwise.
    KeyLayout() { assign_buttons(); }

    /// The key types this with no modifier. It may be told of any key, at any time.
    void learn(KeyPlace place, char32_t letter);

    /// As on Windows: a Latin letter has its own code wherever it is, and a digit's key that of the digit. No two keys
    /// that type have the same one. 0 for an unknown place.
    [[nodiscard]] Button button_at(KeyPlace place) const;
    [[nodiscard]] KeyPlace place_of(Button button) const;

    /// In capitals and UTF-8, such as `Ö`, `Ю` or `CAPS LOCK`.
    [[nodiscard]] std::string name_at(KeyPlace place) const;
    [[nodiscard]] std::string name_of(Button button) const;

private:
    void assign_buttons();
    [[nodiscard]] char32_t letter_of(const KeyOnBoard& key) const;

    std::map<KeyPlace, char32_t> letters_;
    std::map<KeyPlace, Button> buttons_;
};

}  // namespace whipcrack
