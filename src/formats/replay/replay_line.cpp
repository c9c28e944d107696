#include "formats/replay/replay_line.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/bad_input.hpp"
#include "formats/replay/buttons.hpp"
#include "formats/replay/replay.hpp"

namespace whipcrack {

void ReplayLine::refuse(std::string_view cause) const { throw BadInput(file_, number_, cause); }

void ReplayLine::drop_comment() { rest_ = trimmed(rest_.substr(0, rest_.find('#'))); }

void ReplayLine::expect_end() const {
    if (!at_end()) refuse(fmt::format("unexpected {} at the end of the line", quoted_for_message(rest_)));
}

std::string_view ReplayLine::word(std::string_view what) {
    if (at_end()) refuse(fmt::format("{} is missing", what));
    return take_word(rest_);
}

int ReplayLine::integer(std::string_view what, int least, int most) {
    const std::string_view text = word(what);
    const auto value = parse_number<int>(text);
    if (!value || *value < least || *value > most)
        refuse(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most,
                           quoted_for_message(text)));
    return *value;
}

double ReplayLine::real(std::string_view what) {
    const std::string_view text = word(what);
    const auto value = parse_number<double>(text);
    if (!value) refuse(fmt::format("{} must be a number, not {}", what, quoted_for_message(text)));
    return *value;
}

int ReplayLine::frames(std::string_view what, int most) {
    std::string_view ahead = rest_;
    if (parse_number<double>(take_word(ahead)) > most) refuse(frame_limit_complaint);
    return integer(what, 0, most);
}

bool ReplayLine::yes_or_no(std::string_view what) {
    const std::string answer = lower_case(word(what));
    if (answer != "yes" && answer != "no")
        refuse(fmt::format("{} must be yes or no, not {}", what, quoted_for_message(answer)));
    return answer == "yes";
}

Button ReplayLine::button() {
    const std::string_view name = word("the button");
    const auto found = button_named(name);
    if (!found)
        refuse(fmt::format("unknown button {}: use a letter, a digit, a name such as left or f1, or a key code to 255",
                           quoted_for_message(name)));
    return *found;
}

std::string ReplayLine::bytes(std::string_view what) {
    constexpr std::string_view advice = "if a mail or a forum has broken this line in two, join it again";
    if (at_end()) refuse(fmt::format("{} is missing: {}", what, advice));
    if (!rest_.starts_with('"')) refuse(fmt::format("{} must follow, in double quotes", what));
    rest_.remove_prefix(1);
    std::string result;
    while (!rest_.empty()) {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        if (c == '"') return result;
        result += c == '\\' && !rest_.empty() ? escaped_byte() : c;
    }
    refuse(fmt::format("the closing quote after {} is missing: {}", what, advice));
}

char ReplayLine::escaped_byte() {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (const std::size_t known = letters.find(rest_.front()); known != std::string_view::npos) {
        rest_.remove_prefix(1);
        return meanings[known];
    }
    constexpr std::size_t size = 5;  // u and four digits
    unsigned code = 0;
    if (rest_.front() != 'u' || rest_.size() < size ||
        std::from_chars(rest_.data() + 1, rest_.data() + size, code, 16).ptr != rest_.data() + size)
        refuse(fmt::format("a backslash before {} is no JSON escape", quoted_for_message(rest_.substr(0, size))));
    rest_.remove_prefix(size);
    return static_cast<char>(code & 0xFFU);
}

}  // namespace whipcrack
