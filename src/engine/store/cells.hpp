// The grid of 16-pixel cells, as bits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/math/box.hpp"

namespace whipcrack {

inline constexpr int cell_size = 16;

/// Both ends are included, and are from 0 to 63.
constexpr std::uint64_t bits_between(int lowest, int highest) {
    return ((std::uint64_t{2} << (highest - lowest)) - 1) << lowest;
}

/// One bit for each cell of a grid that covers the largest room.
class Cells {
public:
    static constexpr int side = 64;

    /// The rows that some pixels lie in, and their columns as bits.
    struct Span {
        int top = 0;
        int bottom = 0;
        std::uint64_t columns = 0;

        bool operator==(const Span&) const = default;
        [[nodiscard]] std::uint64_t in_row(int y) const {
            return static_cast<unsigned>(y - top) <= static_cast<unsigned>(bottom - top) ? columns : 0;
        }
    };

    /// On the grid, with its corners in order.
    static constexpr bool is_plain(const Box& pixels) {
        const int all = pixels.left | pixels.top | pixels.right | pixels.bottom | (pixels.right - pixels.left) |
                        (pixels.bottom - pixels.top);
        return static_cast<unsigned>(all) < side * cell_size;
    }

    /// Plain, and in two rows at most, as most that rules ask about are.
    [[gnu::always_inline]] static constexpr bool is_low(const Box& pixels) {
        const int all = pixels.left | pixels.top | pixels.right | pixels.bottom | (pixels.right - pixels.left);
        return static_cast<unsigned>(all) < side * cell_size &&
               static_cast<unsigned>(pixels.bottom - pixels.top) <= cell_size;
    }

    static constexpr Span plain_span(const Box& pixels) {
        return {pixels.top >> 4, pixels.bottom >> 4, bits_between(pixels.left >> 4, pixels.right >> 4)};
    }

    /// It has no columns if the pixels are off the grid.
    [[gnu::always_inline]] static constexpr Span span_of(const Box& pixels) {
        return is_plain(pixels) ? plain_span(pixels) : cut_span(pixels);
    }

    /// Never empty: pixels off the grid count as the nearest cell's, and corners may come in either order.
    [[gnu::always_inline]] static constexpr Span nearest_span(const Box& pixels) {
        return is_plain(pixels) ? plain_span(pixels) : squeezed_span(pixels);
    }

    [[nodiscard]] bool all_in(const Span& span) const {
        for (int y = span.top; y <= span.bottom; ++y)
            if ((~row(y) & span.columns) != 0) return false;
        return true;
    }

    /// Most spans are a row or two, which takes no loop.
    [[nodiscard, gnu::always_inline]] bool any_in(const Span& span) const {
        std::uint64_t any = row(span.top) | row(span.bottom);
#pragma GCC unroll 1
        for (int y = span.top + 1; y < span.bottom; ++y) [[unlikely]]
            any |= row(y);
        return (any & span.columns) != 0;
    }
    [[nodiscard, gnu::always_inline]] bool any_in(const Box& pixels) const { return any_in(span_of(pixels)); }

    [[nodiscard, gnu::always_inline]] bool any_in_low(const Box& pixels) const {
        const Span span = plain_span(pixels);
        return ((row(span.top) | row(span.bottom)) & span.columns) != 0;
    }

    void add(const Box& pixels) { add(span_of(pixels)); }
    void add(const Span& span) {
        for (int y = span.top; y <= span.bottom; ++y) row(y) |= span.columns;
    }

    void add(int x, int y) { row(y) |= std::uint64_t{1} << x; }
    void remove(int x, int y) { row(y) &= ~(std::uint64_t{1} << x); }

    [[nodiscard]] std::uint64_t& row(int y) { return rows_[static_cast<std::size_t>(y)]; }
    [[nodiscard]] std::uint64_t row(int y) const { return rows_[static_cast<std::size_t>(y)]; }

private:
    [[gnu::noinline]] static constexpr Span cut_span(const Box& pixels) {
        const Box cut{std::max(pixels.left >> 4, 0), std::max(pixels.top >> 4, 0),
                      std::min(pixels.right >> 4, side - 1), std::min(pixels.bottom >> 4, side - 1)};
        if (cut.left > cut.right || cut.top > cut.bottom) return {0, 0, 0};
        return {cut.top, cut.bottom, bits_between(cut.left, cut.right)};
    }

    [[gnu::noinline]] static constexpr Span squeezed_span(const Box& pixels) {
        const auto cell = [](int pixel) { return std::clamp(pixel >> 4, 0, side - 1); };
        const int left = cell(std::min(pixels.left, pixels.right));
        const int right = cell(std::max(pixels.left, pixels.right));
        return {cell(std::min(pixels.top, pixels.bottom)), cell(std::max(pixels.top, pixels.bottom)),
                bits_between(left, right)};
    }

    std::array<std::uint64_t, side> rows_{};
};

}  // namespace whipcrack
