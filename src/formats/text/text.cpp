#include "formats/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace whipcrack {
namespace {

// A no-break space comes in two spellings: UTF-8's and Windows-1252's.
constexpr std::array<std::string_view, 6> spaces{" ", "\t", "\f", "\v", "\xC2\xA0", "\xA0"};

constexpr bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

std::size_t space_at_start(std::string_view text) {
    if (text.empty() || is_visible_ascii(text.front())) return 0;
    const auto space = std::ranges::find_if(spaces, [&](std::string_view it) { return text.starts_with(it); });
    return space == spaces.end() ? 0 : space->size();
}

std::size_t space_at_end(std::string_view text) {
    if (text.empty() || is_visible_ascii(text.back())) return 0;
    // The same byte also ends some letters of UTF-8.
    if (text.ends_with('\xA0') && !text.ends_with("\xC2\xA0") && is_utf8(text)) return 0;
    const auto space = std::ranges::find_if(spaces, [&](std::string_view it) { return text.ends_with(it); });
    return space == spaces.end() ? 0 : space->size();
}

std::string_view without_indent(std::string_view text) {
    while (const std::size_t size = space_at_start(text)) text.remove_prefix(size);
    return text;
}

std::string with_letters_moved(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& c : result)
        if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
    return result;
}

}  // namespace

std::optional<SourceLine> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view whole(rest_.begin(), end);
    rest_.remove_prefix(whole.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    return SourceLine{trimmed(whole), ++number_, static_cast<int>(whole.size() - without_indent(whole).size())};
}

std::string_view trimmed(std::string_view text) {
    text = without_indent(text);
    while (const std::size_t size = space_at_end(text)) text.remove_suffix(size);
    return text;
}

std::string_view take_word(std::string_view& text) {
    text = without_indent(text);
    std::size_t size = 0;
    while (size < text.size() && space_at_start(text.substr(size)) == 0) ++size;
    const std::string_view word = text.substr(0, size);
    text = without_indent(text.substr(size));
    return word;
}

std::string lower_case(std::string_view text) { return with_letters_moved(text, 'A', 'a'); }

std::string upper_case(std::string_view text) { return with_letters_moved(text, 'a', 'A'); }

std::string quoted_for_message(std::string_view text) {
    constexpr std::size_t longest = 48;
    std::string shown = "'";
    for (const char c : text.substr(0, longest))
        shown += c >= ' ' && c <= '~' ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    return shown + (text.size() > longest ? "...'" : "'");
}

}  // namespace whipcrack
