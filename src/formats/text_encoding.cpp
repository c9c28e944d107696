#include <algorithm>
#include <array>
#include <bit>

#include "formats/text.hpp"

namespace whipcrack {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct WideEncoding {
    std::string_view mark;
    std::size_t unit_size = 0;
    bool big_endian = false;

    char32_t unit_at(std::string_view bytes, std::size_t at) const {
        char32_t unit = 0;
        for (std::size_t i = 0; i < unit_size; ++i)
            unit = unit << 8U | static_cast<unsigned char>(bytes[at + (big_endian ? i : unit_size - 1 - i)]);
        return unit;
    }

    /// Our formats are nearly all ASCII, which gives an unmarked encoding away.
    bool fits(std::string_view bytes) const {
        const std::size_t units = std::min<std::size_t>(bytes.size() / unit_size, 512);
        std::size_t ascii = 0;
        for (std::size_t i = 0; i < units; ++i)
            if (const char32_t unit = unit_at(bytes, i * unit_size); unit > 0 && unit < 0x80) ++ascii;
        return 3 * ascii > 2 * units;
    }
};

// UTF-32 comes first, as its little-endian mark starts with UTF-16's.
constexpr std::array<WideEncoding, 4> wide_encodings{
    {{"\xFF\xFE\0\0"sv, 4, false}, {"\0\0\xFE\xFF"sv, 4, true}, {"\xFF\xFE"sv, 2, false}, {"\xFE\xFF"sv, 2, true}}};

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) return text.push_back(static_cast<char>(code));
    if (code > 0x10FFFF) code = 0xFFFD;
    unsigned followers = 1;
    while (code >> (5 * followers + 6) != 0) ++followers;
    text += static_cast<char>(0xFF80U >> followers | code >> 6 * followers);
    while (followers-- > 0) text += static_cast<char>(0x80U | (code >> 6 * followers & 0x3FU));
}

std::string from_wide(std::string_view bytes, const WideEncoding& encoding) {
    const auto is_surrogate = [](char32_t unit, char32_t first) { return unit >= first && unit < first + 0x400; };
    const std::size_t size = encoding.unit_size;
    std::string text;
    for (std::size_t at = 0; at + size <= bytes.size(); at += size) {
        char32_t code = encoding.unit_at(bytes, at);
        const char32_t next = at + 2 * size <= bytes.size() ? encoding.unit_at(bytes, at + size) : 0;
        if (is_surrogate(code, 0xD800) && is_surrogate(next, 0xDC00)) {
            code = 0x10000 + (code - 0xD800) * 0x400 + (next - 0xDC00);
            at += size;
        }
        append_utf8(text, code);
    }
    return text;
}

/// Removes one character from the start of `text`. Nothing if that is not UTF-8.
std::optional<char32_t> take_utf8(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(first));
    if (ones == 1 || ones > 4 || ones > text.size()) return std::nullopt;
    char32_t code = first & 0x7FU >> ones;
    for (std::size_t i = 1; i < ones; ++i) {
        const auto follower = static_cast<unsigned char>(text[i]);
        if (std::countl_one(follower) != 1) return std::nullopt;
        code = code << 6U | (follower & 0x3FU);
    }
    text.remove_prefix(std::max<std::size_t>(ones, 1));
    return code;
}

/// Where Windows-1252 differs from the start of Unicode.
constexpr std::u16string_view from_0x80 =
    u"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
    u"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";

std::optional<char> windows_1252_byte(char32_t code) {
    if (code <= 0xFF) return static_cast<char>(code);
    const auto found = std::ranges::find(from_0x80, code);
    if (found == from_0x80.end()) return std::nullopt;
    return static_cast<char>(0x80 + (found - from_0x80.begin()));
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    auto wide = std::ranges::find_if(wide_encodings, [&](const auto& it) { return bytes.starts_with(it.mark); });
    if (wide == wide_encodings.end())
        wide = std::ranges::find_if(wide_encodings, [&](const auto& it) { return it.fits(bytes); });
    std::string text = wide == wide_encodings.end() ? std::string(bytes) : from_wide(bytes, *wide);

    std::string_view unmarked = text;
    while (unmarked.starts_with(utf8_mark)) unmarked.remove_prefix(utf8_mark.size());
    text.erase(0, text.size() - unmarked.size());
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
    return text;
}

Windows1252 to_windows_1252(std::string_view text) {
    Windows1252 result;
    for (std::string_view rest = text; !rest.empty();) {
        const auto code = take_utf8(rest);
        if (!code) return {std::string(text), false};
        const auto byte = windows_1252_byte(*code);
        result.bytes += byte.value_or('?');
        result.lossy = result.lossy || !byte;
    }
    return result;
}

std::string from_windows_1252(std::string_view bytes) {
    std::string text;
    for (const char letter : bytes) {
        const char32_t code = static_cast<unsigned char>(letter);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? char32_t{from_0x80[code - 0x80]} : code);
    }
    return text;
}

}  // namespace whipcrack
