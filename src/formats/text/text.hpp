// Text as people save it. Every reader of a text format goes through here.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.hpp"

namespace whipcrack {

struct SourceLine {
    std::string_view text;  ///< Trimmed.
    int number = 0;         ///< From 1.
    int indent = 0;         ///< How many bytes were trimmed from its start.
};

/// Hands out the lines of a text, whether they end in LF, CRLF or CR.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}
    std::optional<SourceLine> next();

private:
    std::string_view rest_;
    int number_ = 0;
};

/// Without the spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// Removes the first word from `text` and returns it. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// In quotes, cut short and with odd bytes spelled out, so that it is safe in a message.
std::string quoted_for_message(std::string_view text);

constexpr std::string_view without_plus_sign(std::string_view word) {
    return word.starts_with('+') && !word.starts_with("+-") ? word.substr(1) : word;
}

/// Nothing unless all of `word` is a finite number that fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view word) {
    word = without_plus_sign(word);
    Number value{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
    return value;
}
template <>
std::optional<double> parse_number(std::string_view word);

}  // namespace whipcrack
