// What the built-in pack's text formats share: lines, words, numbers and `//` comments.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whipcrack {

struct TextFile {
    std::string_view path;
    std::string_view text;
};

/// Without its comment and the spaces around it.
struct TextLine {
    std::string_view file;
    int number = 0;
    std::string_view text;

    /// Throws BadInput.
    [[noreturn]] void fail(std::string_view cause) const;
};

/// Leaves out the lines that hold only a comment, and keeps the blank ones.
std::vector<TextLine> text_lines(const TextFile& file);

/// Reads a line from left to right. Whatever is missing or malformed fails the line, saying `what` was expected.
class Words {
public:
    explicit Words(const TextLine& line) : line_(line), rest_(line.text) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    [[nodiscard]] std::string_view peek() const;
    [[nodiscard]] const TextLine& line() const { return line_; }

    /// Takes the next word only if it is `word`.
    bool accept(std::string_view word);
    std::string_view word(std::string_view what);
    int integer(std::string_view what, int least, int most);
    std::uint32_t colour();
    std::string_view rest();
    void finish() const;

private:
    TextLine line_;
    std::string_view rest_;
};

int parse_integer(const TextLine& line, std::string_view word, std::string_view what, int least, int most);

/// `#rrggbb` or `#rrggbbaa`, as 0xAABBGGRR.
std::optional<std::uint32_t> parse_colour(std::string_view word);
std::string format_colour(std::uint32_t colour);

}  // namespace whipcrack
