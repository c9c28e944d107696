#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "content/text.hpp"

namespace whipcrack {

/// The colour that each character of the text pixel art stands for.
class Palette {
public:
    explicit Palette(const TextFile& file);

    /// Fails `line` if the character has no colour.
    [[nodiscard]] std::uint32_t colour(char symbol, const TextLine& line) const {
        const auto& found = colours_[static_cast<unsigned char>(symbol)];
        if (!found) fail_unknown(symbol, line);
        return *found;
    }

private:
    [[noreturn]] static void fail_unknown(char symbol, const TextLine& line);

    std::array<std::optional<std::uint32_t>, 256> colours_;
};

}  // namespace whipcrack
