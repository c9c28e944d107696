#include "media/draw/glyphs.hpp"

#include <algorithm>
#include <array>

#include "media/draw/canvas.hpp"
#include "media/draw/pictures.hpp"

namespace whipcrack {
namespace {

struct Glyph {
    std::uint64_t rows;  ///< Eight of eight pixels, from the highest bit.
    char16_t letter;
    std::int8_t top;
};

#include "media/draw/glyphs.inc"

constexpr Glyph empty_box{0xFE8282828282FE00, 0, 0};

}  // namespace

Picture picture_of_letter(char32_t letter, int scale) {
    const auto found =
        std::ranges::lower_bound(glyphs, letter, {}, [](const Glyph& it) { return char32_t{it.letter}; });
    const Glyph& glyph = found != glyphs.end() && char32_t{found->letter} == letter ? *found : empty_box;
    const auto is_inked = [&](int x, int y) {
        const int row = y - glyph_rise - glyph.top;
        return x >= 0 && row >= 0 && row < letter_size && ((glyph.rows >> (63 - (letter_size * row) - x)) & 1U) != 0;
    };
    Picture picture{letter_size, letter_size + (2 * glyph_rise), {}};
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            const bool is_shadow = is_inked(x - 1, y) || is_inked(x, y - 1) || is_inked(x - 1, y - 1);
            picture.pixels.push_back(is_inked(x, y) ? colour::white : is_shadow ? colour::black : 0);
        }
    return enlarged_part(picture, {0, 0, picture.width - 1, picture.height - 1}, scale);
}

}  // namespace whipcrack
