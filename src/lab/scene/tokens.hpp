#pragma once

#include <algorithm>
#include <cctype>
#include <string>

#include "formats/text/text.hpp"
#include "lab/scene/expression.hpp"

namespace whipcrack {

/// Reads a condition word by word. Whatever fails throws BadExpression.
class Tokens {
public:
    explicit Tokens(std::string_view text) : rest_(text) { advance(); }

    [[nodiscard]] std::string_view peek() const { return next_; }
    [[nodiscard]] bool ended() const { return next_.empty(); }

    std::string_view take() {
        if (ended()) throw BadExpression("it ends too soon");
        last_ = next_;
        advance();
        return last_;
    }

    bool accept(std::string_view word) {
        if (next_ != word) return false;
        take();
        return true;
    }

    void expect(std::string_view word) {
        if (!accept(word)) throw BadExpression("expected '" + std::string(word) + "' " + where());
    }

    int whole_number() {
        const bool negative = accept("-");
        const auto number = parse_number<int>(next_);
        if (!number) throw BadExpression("expected a whole number " + where());
        take();
        return negative ? -*number : *number;
    }

    [[nodiscard]] std::string where() const { return ended() ? "at the end" : "before " + quoted_for_message(next_); }

    /// All that has been taken since `first` was next.
    [[nodiscard]] std::string since(std::string_view first) const { return {first.begin(), last_.end()}; }

private:
    void advance() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        next_ = rest_.substr(0, length_of_next());
        rest_.remove_prefix(next_.size());
    }

    [[nodiscard]] std::size_t length_of_next() const {
        if (rest_.empty()) return 0;
        const auto first = static_cast<unsigned char>(rest_.front());
        if (std::isdigit(first) != 0) return rest_.find_first_not_of("0123456789.");
        if (std::isalpha(first) != 0)
            return static_cast<std::size_t>(
                std::ranges::find_if(rest_,
                                     [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }) -
                rest_.begin());
        if (first == '"' || first == '\'') {
            const std::size_t end = rest_.find(rest_.front(), 1);
            if (end == std::string_view::npos) throw BadExpression("a quote is not closed");
            return end + 1;
        }
        return rest_.size() > 1 && rest_[1] == '=' &&
                       std::string_view("=!<>").find(rest_.front()) != std::string_view::npos
                   ? 2
                   : 1;
    }

    std::string_view rest_;
    std::string_view next_;
    std::string_view last_;
};

}  // namespace whipcrack
