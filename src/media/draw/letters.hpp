// The letters of text that is drawn.
#pragma once

#include <string>
#include <string_view>

namespace whipcrack {

/// How many bytes the first letter has. A byte that is not UTF-8 is a letter by itself, as in Latin-1.
constexpr std::size_t size_of_letter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t size = lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t i = 1; i < size; ++i)
        if (i >= text.size() || (static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80) return 1;
    return size;
}

constexpr std::size_t letter_count(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(size_of_letter(text));
    return count;
}

/// As many as there are, up to `count`.
constexpr std::string_view first_letters(std::string_view text, std::size_t count) {
    std::size_t size = 0;
    for (; count > 0 && size < text.size(); --count) size += size_of_letter(text.substr(size));
    return text.substr(0, size);
}

/// Removes the first letter from `text`, which must have one.
char32_t take_letter(std::string_view& text);
std::string utf8_of(char32_t letter);
/// Of Latin, Greek and Cyrillic letters. Any other stays as it is.
char32_t capital_of(char32_t letter);

}  // namespace whipcrack
