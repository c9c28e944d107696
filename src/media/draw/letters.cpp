#include "media/draw/letters.hpp"

#include <simdutf.h>

namespace whipcrack {

char32_t take_letter(std::string_view& text) {
    const std::string_view bytes = first_letters(text, 1);
    char32_t letter = static_cast<unsigned char>(text.front());
    if (bytes.size() > 1 && simdutf::convert_utf8_to_utf32(bytes.data(), bytes.size(), &letter) == 0) letter = 0xFFFD;
    text.remove_prefix(bytes.size());
    return letter;
}

std::string utf8_of(char32_t letter) {
    std::string bytes(4, '\0');
    bytes.resize(simdutf::convert_utf32_to_utf8(&letter, 1, bytes.data()));
    return bytes;
}

char32_t capital_of(char32_t letter) {
    const auto within = [&](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter == U'ς') return U'Σ';
    if (letter == U'÷' || letter == U'ı') return letter;
    if (within(U'a', U'z') || within(U'à', U'þ') || within(U'α', U'ϋ') || within(U'а', U'я')) return letter - 32;
    if (within(U'ѐ', U'џ')) return letter - 80;
    // In these runs each small letter follows its capital.
    if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ') || within(U'Ґ', U'ҿ')) return letter & ~1U;
    if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return (letter - 1) | 1U;
    return letter;
}

}  // namespace whipcrack
