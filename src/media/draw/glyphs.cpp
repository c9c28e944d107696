#include "media/draw/glyphs.hpp"

#include <array>

#include "media/draw/canvas.hpp"
#include "media/draw/pictures.hpp"

namespace whipcrack {
namespace {

struct Glyph {
    std::uint64_t rows;  ///< Eight of eight pixels, from the highest bit.
    std::int8_t top;
};

// Apart, and with each letter as the gap from the last, they compress by a quarter more.
#include "media/draw/glyphs.inc"

Glyph glyph_of(char32_t letter) {
    constexpr Glyph empty_box{0xFE8282828282FE00, 0};
    char32_t reached = 0;
    for (std::size_t index = 0; index < glyph_gaps.size() && reached < letter; ++index) {
        reached += glyph_gaps[index];
        if (reached == letter) return {glyph_rows[index], glyph_tops[index]};
    }
    return empty_box;
}

}  // namespace

Picture picture_of_letter(char32_t letter, int scale) {
    const Glyph glyph = glyph_of(letter);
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
