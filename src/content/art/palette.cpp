#include "content/art/palette.hpp"

#include <fmt/format.h>

namespace whipcrack {

Palette::Palette(const TextFile& file) {
    colours_['.'] = 0;
    for (const TextLine& line : text_lines(file)) {
        if (line.text.empty()) continue;
        Words words(line);
        const std::string_view symbol = words.word("a character");
        if (symbol.size() != 1) line.fail(fmt::format("expected one character, but found '{}'", symbol));
        auto& colour = colours_[static_cast<unsigned char>(symbol.front())];
        if (colour) line.fail(fmt::format("'{}' has a colour already", symbol));
        colour = words.colour();
    }
}

void Palette::fail_unknown(char symbol, const TextLine& line) {
    line.fail(fmt::format("'{}' is not in the palette", symbol));
}

}  // namespace whipcrack
