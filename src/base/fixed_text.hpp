#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace whipcrack {

/// Text with its room inside it, joined from words and numbers. What does not fit is cut off.
template <std::size_t Capacity>
class FixedText {
public:
    constexpr FixedText() = default;

    template <class... Parts>
    FixedText(std::string_view first, const Parts&... rest) {  // NOLINT(google-explicit-constructor)
        append(first);
        (append(rest), ...);
    }
    FixedText(const char* text) { append(text); }  // NOLINT(google-explicit-constructor)

    void append(std::string_view text) {
        const std::size_t count = std::min(text.size(), Capacity - size_);
        std::copy_n(text.begin(), count, letters_.begin() + size_);
        size_ = static_cast<std::uint16_t>(size_ + count);
    }
    void append(int number) {
        std::array<char, 12> digits{};
        const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        append(std::string_view(digits.data(), static_cast<std::size_t>(end - digits.data())));
    }
    void pop_back() {
        if (size_ > 0) --size_;
    }

    [[nodiscard]] std::string_view view() const { return {letters_.data(), size_}; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

private:
    std::array<char, Capacity> letters_{};
    std::uint16_t size_ = 0;
};

}  // namespace whipcrack
