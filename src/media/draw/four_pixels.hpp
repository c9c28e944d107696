// Painting pixels that are multiplied by their alpha, four at a time. A row may be overrun by up to three clear ones.
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>

#include "media/draw/canvas.hpp"

namespace whipcrack {

using FourPixels = std::uint32_t __attribute__((vector_size(16)));

[[gnu::always_inline]] inline FourPixels four_from(const Colour* pixels) {
    FourPixels four;
    std::memcpy(&four, pixels, sizeof four);
    return four;
}

/// Multiplies each byte by its factor, out of 255. The even bytes go together, and then the odd ones.
[[gnu::always_inline]] inline FourPixels scaled(FourPixels pixels, FourPixels even_factors, FourPixels odd_factors) {
    using Eight = std::uint16_t __attribute__((vector_size(16)));
    const auto pairs = std::bit_cast<Eight>(pixels);
    return std::bit_cast<FourPixels>(((((pairs & 255) * std::bit_cast<Eight>(even_factors)) + 255) >> 8) |
                                     ((((pairs >> 8) * std::bit_cast<Eight>(odd_factors)) + 255) & 0xFF00));
}

[[gnu::always_inline]] inline FourPixels scaled(FourPixels pixels, Colour factors) {
    return scaled(pixels, FourPixels{} + (factors & 0xFF00FF), FourPixels{} + ((factors >> 8) & 0xFF00FF));
}

[[gnu::always_inline]] inline void blend_four(Colour* to, FourPixels over) {
    const FourPixels clear = ~over >> 24;
    over += scaled(four_from(to), clear | (clear << 16), clear | (clear << 16));
    std::memcpy(to, &over, sizeof over);
}

struct PixelRows {
    Colour* to;
    std::ptrdiff_t to_step;
    const Colour* from;
    std::ptrdiff_t from_step;
    int count;

    template <class Action>
    [[gnu::always_inline]] void each(Action action) const {
        Colour* shown = to;
        const Colour* pixels = from;
#pragma GCC unroll 1
        for (int left = count; left > 0; --left, shown += to_step, pixels += from_step) action(shown, pixels);
    }
};

/// What is opaque goes in copies of a fixed size, which overlap to make up the width.
[[gnu::always_inline]] inline void paint_rows(const PixelRows rows, int columns, bool opaque) {
    if (!opaque && columns <= 4) {
        rows.each([](Colour* to, const Colour* from) { blend_four(to, four_from(from)); });
    } else if (!opaque || columns < 2) {
        rows.each([=](Colour* to, const Colour* from) {
            for (int column = 0; column < columns; column += 4) blend_four(to + column, four_from(from + column));
        });
    } else if (columns <= 4) {
        rows.each([=](Colour* to, const Colour* from) {
            std::memcpy(to, from, 2 * sizeof(Colour));
            std::memcpy(to + columns - 2, from + columns - 2, 2 * sizeof(Colour));
        });
    } else if (columns <= 8) {
        rows.each([=](Colour* to, const Colour* from) {
            std::memcpy(to, from, 4 * sizeof(Colour));
            std::memcpy(to + columns - 4, from + columns - 4, 4 * sizeof(Colour));
        });
    } else if (columns <= 16) {
        rows.each([=](Colour* to, const Colour* from) {
            std::memcpy(to, from, 8 * sizeof(Colour));
            std::memcpy(to + columns - 8, from + columns - 8, 8 * sizeof(Colour));
        });
    } else {
        rows.each([=](Colour* to, const Colour* from) {
            for (int column = 0; column < columns - 4; column += 4)
                std::memcpy(to + column, from + column, 4 * sizeof(Colour));
            std::memcpy(to + columns - 4, from + columns - 4, 4 * sizeof(Colour));
        });
    }
}

}  // namespace whipcrack
