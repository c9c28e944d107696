#include "media/letters.hpp"

namespace whipcrack {

char32_t take_letter(std::string_view& text) {
    const std::size_t size = size_of_letter(text);
    char32_t letter = static_cast<unsigned char>(text.front()) & (size == 1 ? 0xFFU : 0xFFU >> (size + 1));
    for (const char byte : text.substr(1, size - 1)) letter = (letter << 6U) | (static_cast<char32_t>(byte) & 0x3FU);
    text.remove_prefix(size);
    return letter;
}

std::string utf8_of(char32_t letter) {
    if (letter < 0x80) return {static_cast<char>(letter)};
    const std::size_t size = letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    std::string bytes(size, '\0');
    for (std::size_t i = size - 1; i > 0; --i, letter >>= 6U) bytes[i] = static_cast<char>(0x80U | (letter & 0x3FU));
    bytes[0] = static_cast<char>((0xF00U >> size) | letter);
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
