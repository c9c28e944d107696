// Painting a row of pixels whose alpha is straight. Nearly all are either solid or clear, so they go many at a time.
#pragma once

#include "engine/math/lanes.hpp"
#include "media/draw/four_pixels.hpp"

namespace whipcrack {

[[gnu::always_inline]] inline void put_four(Colour* to, FourPixels four) { std::memcpy(to, &four, sizeof four); }

/// Each byte is the nearest to the true mix.
[[gnu::always_inline]] inline FourPixels mixed_by_alpha(FourPixels under, FourPixels over) {
    using Eight = std::uint16_t __attribute__((vector_size(16)));
    const auto alpha = std::bit_cast<Eight>((over >> 24) | (over >> 24 << 16));
    const auto mix = [&](FourPixels from, FourPixels to) {
        const Eight sum = (std::bit_cast<Eight>(from & 0xFF00FF) * (255 - alpha)) +
                          (std::bit_cast<Eight>(to & 0xFF00FF) * alpha) + 128;
        return std::bit_cast<FourPixels>((sum + (sum >> 8)) >> 8);
    };
    return mix(under, over) | (mix(under >> 8, over >> 8) << 8) | colour::black;
}

/// One row of a picture, read from the left or, if `Mirrored`, leftwards from its first pixel.
template <bool Mirrored>
struct SourceRow {
    const Colour* first;

    [[nodiscard]] Colour one(int column) const { return first[Mirrored ? -column : column]; }
    [[nodiscard, gnu::always_inline]] FourPixels four(int column) const {
        if (!Mirrored) return four_from(first + column);
        const FourPixels backwards = four_from(first - column - 3);
        return picked<3, 2, 1, 0>(backwards, backwards);
    }
};

/// Four pixels, or four times that.
template <std::size_t Fours, bool Mirrored>
[[gnu::always_inline]] inline void paint_run(Colour* to, SourceRow<Mirrored> from, int column) {
    std::array<FourPixels, Fours> over;
    std::array<FourInts, Fours> alphas;  // Each is 0 if it is clear, and -1 if it is solid.
    FourPixels any{};
#pragma GCC unroll 4
    for (std::size_t four = 0; four < Fours; ++four) {
        any |= over[four] = from.four(column + static_cast<int>(4 * four));
        alphas[four] = std::bit_cast<FourInts>(over[four]) >> 24;
    }
    if (Fours > 1 && !any_lane(std::bit_cast<FourInts>(any >> 24) > 0)) return;
    const EightShorts first = narrowed(alphas[0], alphas[1 % Fours]);
    const EightShorts last = narrowed(alphas[2 % Fours], alphas[3 % Fours]);
    to += column;
    if (lane_bits((first == first >> 15) & (last == last >> 15)) != 255) [[unlikely]] {
        for (const FourPixels four : over) {
            put_four(to, mixed_by_alpha(four_from(to), four));
            to += 4;
        }
        return;
    }
#pragma GCC unroll 4
    for (std::size_t four = 0; four < Fours; ++four, to += 4) {
        const auto solid = std::bit_cast<FourPixels>(alphas[four]);
        put_four(to, (over[four] & solid) | (four_from(to) & ~solid));
    }
}

template <bool Mirrored>
[[gnu::always_inline]] inline void paint_row(Colour* to, SourceRow<Mirrored> from, int count) {
    int column = 0;
    for (; column + 16 <= count; column += 16) paint_run<4>(to, from, column);
    for (; column + 4 <= count; column += 4) paint_run<1>(to, from, column);
    for (; column < count; ++column) {
        const Colour pixel = from.one(column);
        if (pixel >= colour::black) to[column] = pixel;
        else if (pixel >> 24 != 0) to[column] = mixed_by_alpha(FourPixels{to[column]}, FourPixels{pixel})[0];
    }
}

}  // namespace whipcrack
