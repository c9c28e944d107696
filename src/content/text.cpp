#include "content/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/bad_input.hpp"

namespace whipcrack {
namespace {

constexpr bool is_space(char c) { return c == ' ' || c == '\t'; }

std::string_view stripped(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

}  // namespace

void TextLine::fail(std::string_view cause) const { throw BadInput(file, number, cause); }

std::vector<TextLine> text_lines(const TextFile& file) {
    std::vector<TextLine> lines;
    int number = 0;
    for (std::size_t start = 0; start < file.text.size();) {
        const std::size_t end = std::min(file.text.find_first_of("\r\n", start), file.text.size());
        const std::string_view line = stripped(file.text.substr(start, end - start));
        const std::size_t comment = line.find("//");
        ++number;
        if (comment != 0) lines.push_back({file.path, number, stripped(line.substr(0, comment))});
        start = end + (file.text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return lines;
}

std::string_view Words::peek() const { return {rest_.begin(), std::ranges::find_if(rest_, is_space)}; }

bool Words::accept(std::string_view word) {
    if (peek() != word) return false;
    rest_ = stripped(rest_.substr(word.size()));
    return true;
}

std::string_view Words::word(std::string_view what) {
    if (done()) line_.fail(fmt::format("expected {} at the end of the line", what));
    const std::string_view next = peek();
    rest_ = stripped(rest_.substr(next.size()));
    return next;
}

int Words::integer(std::string_view what, int least, int most) {
    return parse_integer(line_, word(what), what, least, most);
}

std::uint32_t Words::colour() {
    const std::string_view text = word("a colour");
    const std::optional<std::uint32_t> colour = parse_colour(text);
    if (!colour) line_.fail(fmt::format("expected a colour as #rrggbb or #rrggbbaa, but found '{}'", text));
    return *colour;
}

std::string_view Words::rest() { return std::exchange(rest_, {}); }

void Words::finish() const {
    if (!done()) line_.fail(fmt::format("unexpected '{}'", peek()));
}

int parse_integer(const TextLine& line, std::string_view word, std::string_view what, int least, int most) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size() || value < least || value > most) {
        line.fail(fmt::format("expected {}, a whole number from {} to {}, but found '{}'", what, least, most, word));
    }
    return value;
}

std::optional<std::uint32_t> parse_colour(std::string_view word) {
    std::uint32_t rgba = 0;
    const char* end = word.data() + word.size();
    if ((word.size() != 7 && word.size() != 9) || word.front() != '#' ||
        std::from_chars(word.data() + 1, end, rgba, 16).ptr != end) {
        return std::nullopt;
    }
    if (word.size() == 7) rgba = rgba << 8U | 0xffU;
    return rgba >> 24U | (rgba >> 8U & 0xff00U) | (rgba << 8U & 0xff0000U) | rgba << 24U;
}

std::string format_colour(std::uint32_t colour) {
    const auto channel = [&](unsigned shift) { return fmt::format("{:02x}", colour >> shift & 0xffU); };
    return "#" + channel(0) + channel(8) + channel(16) + (colour >> 24U == 0xff ? "" : channel(24));
}

}  // namespace whipcrack
