// The words of one line of a replay. Whatever is not as expected is refused with the file, the line and the cause.
#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "engine/input/input.hpp"
#include "formats/text/text.hpp"

namespace whipcrack {

/// In each reading function, `what` names the wanted word for the message.
class ReplayLine {
public:
    ReplayLine(std::string_view file, const SourceLine& line) : file_(file), rest_(line.text), number_(line.number) {}

    int line_number() const { return number_; }
    [[noreturn]] void refuse(std::string_view cause) const;

    /// From here on, `#` starts a comment.
    void drop_comment();
    bool at_end() const { return rest_.empty(); }
    void expect_end() const;

    std::string_view word(std::string_view what);
    int integer(std::string_view what, int least = std::numeric_limits<int>::min(),
                int most = std::numeric_limits<int>::max());
    double real(std::string_view what);
    /// A frame or a number of them, of which `most` is as far as the limit on a replay's length allows.
    int frames(std::string_view what, int most);
    bool yes_or_no(std::string_view what);
    Button button();
    /// A JSON string in which each character stands for a byte.
    std::string bytes(std::string_view what);

private:
    char escaped_byte();

    std::string_view file_;
    std::string_view rest_;
    int number_;
};

}  // namespace whipcrack
