#include "game/levels/level_name.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

namespace whipcrack {
namespace {

constexpr std::size_t escape_size = 3;

/// The byte that an escape at the start of `text` stands for.
std::optional<unsigned char> escaped_byte(std::string_view text) {
    if (text.size() < escape_size || text.front() != '%') return std::nullopt;
    unsigned char byte = 0;
    const char* const end = text.data() + escape_size;
    return std::from_chars(text.data() + 1, end, byte, 16).ptr == end ? std::optional(byte) : std::nullopt;
}

}  // namespace

std::string escaped_name(std::string_view name) {
    std::string escaped;
    for (; !name.empty(); name.remove_prefix(1)) {
        const auto byte = static_cast<unsigned char>(name.front());
        const bool is_safe = byte > ' ' && byte <= '~' && name.substr(0, 1).find_first_of("#\"/\\:") != 0;
        if (is_safe && !escaped_byte(name)) escaped += name.front();
        else escaped += fmt::format("%{:02X}", byte);
    }
    return escaped;
}

LevelName plain_name(std::string_view escaped) {
    LevelName name;
    while (!escaped.empty()) {
        const auto byte = escaped_byte(escaped);
        const bool is_decoded = byte && *byte >= ' ' && *byte != '/' && *byte != '\\';
        const char letter = is_decoded ? static_cast<char>(*byte) : escaped.front();
        name.append(std::string_view(&letter, 1));
        escaped.remove_prefix(is_decoded ? escape_size : 1);
    }
    return name;
}

LevelName with_spaces_escaped(std::string_view typed) {
    LevelName name;
    for (const char& letter : typed) name.append(letter == ' ' ? "%20" : std::string_view(&letter, 1));
    return name;
}

}  // namespace whipcrack
