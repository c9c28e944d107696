#include "base/encoding.hpp"

#include <simdutf.h>

#include <algorithm>
#include <bit>
#include <span>

namespace whipcrack {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Where Windows-1252 differs from Latin-1, which is all that simdutf knows.
constexpr std::u32string_view from_0x80 =
    U"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
    U"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";

/// From UTF-16 or UTF-32. A unit that is no character becomes U+FFFD, and the rest is still read.
template <class Unit, simdutf::result (*Validate)(const Unit*, std::size_t),
          std::size_t (*Convert)(const Unit*, std::size_t, char*)>
std::string utf8_from(std::basic_string<Unit> units) {
    for (std::size_t at = 0; (at += Validate(units.data() + at, units.size() - at).count) < units.size();)
        units[at] = 0xFFFD;
    std::string text(4 * units.size(), '\0');
    text.resize(Convert(units.data(), units.size(), text.data()));
    return text;
}
constexpr auto from_utf16 = utf8_from<char16_t, simdutf::validate_utf16_with_errors, simdutf::convert_utf16_to_utf8>;
constexpr auto from_utf32 = utf8_from<char32_t, simdutf::validate_utf32_with_errors, simdutf::convert_utf32_to_utf8>;

/// Bytes that `high` does not reach, from 0x80 on, are as in Latin-1.
std::string from_code_page(std::string_view bytes, std::u32string_view high) {
    std::u32string codes;
    for (const char letter : bytes) {
        const char32_t code = static_cast<unsigned char>(letter);
        codes += code >= 0x80 && code - 0x80 < high.size() ? high[code - 0x80] : code;
    }
    return from_utf32(std::move(codes));
}

template <class Unit>
std::basic_string<Unit> units_in(std::string_view bytes, bool big_endian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    bytes.copy(reinterpret_cast<char*>(units.data()), units.size() * sizeof(Unit));
    if (big_endian != (std::endian::native == std::endian::big))
        for (Unit& unit : units) std::ranges::reverse(std::as_writable_bytes(std::span(&unit, 1)));
    return units;
}

std::string read_as(simdutf::encoding_type encoding, std::string_view bytes) {
    if (encoding == simdutf::UTF16_LE || encoding == simdutf::UTF16_BE)
        return from_utf16(units_in<char16_t>(bytes, encoding == simdutf::UTF16_BE));
    if (encoding == simdutf::UTF32_LE || encoding == simdutf::UTF32_BE)
        return from_utf32(units_in<char32_t>(bytes, encoding == simdutf::UTF32_BE));
    return std::string(bytes);
}

/// With no mark, simdutf's own guess takes UTF-16 for UTF-8 and Windows-1252 for UTF-16. But our formats are nearly all
/// ASCII, so a wide encoding is full of zeros, and the right one gives the shortest text.
simdutf::encoding_type encoding_of(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 1024);
    const simdutf::encoding_type marked = simdutf::BOM::check_bom(start.data(), start.size());
    if (marked != simdutf::unspecified || 3 * std::ranges::count(start, '\0') <= std::ssize(start)) return marked;
    return std::ranges::min({simdutf::UTF16_LE, simdutf::UTF16_BE, simdutf::UTF32_LE, simdutf::UTF32_BE}, {},
                            [&](simdutf::encoding_type wide) { return read_as(wide, start).size(); });
}

std::string with_letters_moved(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& c : result)
        if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
    return result;
}

}  // namespace

std::string lower_case(std::string_view text) { return with_letters_moved(text, 'A', 'a'); }

std::string upper_case(std::string_view text) { return with_letters_moved(text, 'a', 'A'); }

std::string decode_text(std::string_view bytes) {
    std::string text = read_as(encoding_of(bytes), bytes);
    std::string_view unmarked = text;
    while (unmarked.starts_with(utf8_mark)) unmarked.remove_prefix(utf8_mark.size());
    text.erase(0, text.size() - unmarked.size());
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
    return text;
}

bool is_utf8(std::string_view text) { return simdutf::validate_utf8(text.data(), text.size()); }

std::string as_utf8(std::string_view text) { return is_utf8(text) ? std::string(text) : from_windows_1252(text); }

std::u32string characters_of(std::string_view text) {
    std::u32string codes(text.size(), 0);
    codes.resize(simdutf::convert_utf8_to_utf32(text.data(), text.size(), codes.data()));
    return codes;
}

std::string text_from(std::u32string characters) { return from_utf32(std::move(characters)); }

Windows1252 to_windows_1252(std::string_view text) {
    if (!is_utf8(text)) return {std::string(text), false};
    Windows1252 result;
    for (const char32_t code : characters_of(text)) {
        const std::size_t place = code <= 0xFF ? std::u32string_view::npos : from_0x80.find(code);
        const std::size_t byte = place < from_0x80.size() ? 0x80 + place : code;
        result.bytes += byte <= 0xFF ? static_cast<char>(byte) : '?';
        result.lossy = result.lossy || byte > 0xFF;
    }
    return result;
}

std::string from_windows_1252(std::string_view bytes) { return from_code_page(bytes, from_0x80); }

std::string from_code_page_437(std::string_view bytes) {
    return from_code_page(bytes,
                          U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                          U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0");
}

}  // namespace whipcrack
