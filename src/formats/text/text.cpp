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

/// The size of a letter beyond ASCII that starts some UTF-8, or 0 for a space, a sign or a control, which may not show.
std::size_t foreign_letter_at_start(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead >= 0xC3 && lead <= 0xDF) return 2;
    return lead >= 0xE0 && lead <= 0xED && lead != 0xE2 && !text.starts_with("\u3000") ? 3 : 0;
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

std::string quoted_for_message(std::string_view text) {
    constexpr std::size_t longest = 48;
    std::string shown = "'";
    const bool has_letters = is_utf8(text);
    for (std::size_t count = 0; count < longest && !text.empty(); ++count) {
        const std::size_t foreign = has_letters ? foreign_letter_at_start(text) : 0;
        const std::size_t size = text.front() == ' ' || is_visible_ascii(text.front()) ? 1 : foreign;
        shown += size > 0 ? std::string(text.substr(0, size))
                          : fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return shown + (text.empty() ? "'" : "...'");
}

}  // namespace whipcrack
