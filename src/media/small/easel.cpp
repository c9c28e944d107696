#include "media/small/easel.hpp"

#include "engine/store/cells.hpp"
#include "media/draw/four_pixels.hpp"
#include "media/draw/render.hpp"
#include "media/small/pack_rgb.hpp"
#include "media/small/patches.hpp"

namespace whipcrack {
namespace {

[[gnu::always_inline]] inline void paint_stroke(const Stroke& stroke, Colour* top_left, std::ptrdiff_t stride) {
    const PixelRows rows{top_left + (stroke.y * stride) + stroke.x, stride, stroke.from, stroke.from_step, stroke.rows};
    const int columns = stroke.columns;
    if (stroke.way == Stroke::Way::Cell) {
        // Copies that overlap make up the size, with no branch to guess.
#pragma GCC unroll 5
        for (const int line : {0, 1, 2, 3, rows.count - 1}) {
            Colour* const to = rows.to + (line * rows.to_step);
            const Colour* const from = rows.from + (line * rows.from_step);
            std::memcpy(to, from, 2 * sizeof(Colour));
            std::memcpy(to + columns - 2, from + columns - 2, 2 * sizeof(Colour));
        }
    } else if (stroke.way <= Stroke::Way::Blended) {
        paint_rows(rows, columns, stroke.way == Stroke::Way::Opaque);
    } else if (stroke.way == Stroke::Way::Tinted) {
        rows.each([columns, factors = stroke.colour](Colour* to, const Colour* from) {
            for (int column = 0; column < columns; column += 4)
                blend_four(to + column, scaled(four_from(from + column), factors));
        });
    } else if (stroke.way == Stroke::Way::Dot) {
        blend_four(rows.to, FourPixels{*rows.from});
    } else {
        rows.each([columns, four = FourPixels{} + stroke.colour](Colour* to, const Colour* /*from*/) {
            for (int column = 0; column < columns; column += 4) std::memcpy(to + column, &four, sizeof four);
        });
    }
}

}  // namespace

Easel::Easel(int width, int height)
    : width_(width),
      height_(height),
      border_(std::max(cell_size * width / screen_width, cell_size * height / screen_height) + 2 + Patches::row_margin),
      stride_(width + (2 * border_)),
      pixels_(static_cast<std::size_t>(stride_ * (height + (2 * border_)))) {}

void Easel::paint(const Strokes& strokes, std::size_t first, std::size_t end, Zones zones) {
    const Zones* const touched = strokes.zones().data();
    Colour* const top_left = pixel(0, 0);
    for (const std::ptrdiff_t stride = stride_; first < end; first += 64) {
        const std::size_t count = std::min<std::size_t>(end - first, 64);
        std::uint64_t due = ~std::uint64_t{0} >> (64 - count);
        if (zones != all_zones) {
            due = 0;
            for (std::size_t index = first + count; index-- > first;)
                due = (2 * due) + ((touched[index] & zones) != 0 ? 1 : 0);
        }
        for (const Stroke* const some = &strokes[first]; due != 0; due &= due - 1)
            paint_stroke(some[std::countr_zero(due)], top_left, stride);
    }
}

void Easel::paint_whole(const Picture& screen) {
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x)
            *pixel(x, y) = mean_under({&screen, 0, 0, screen.width, screen.height}, x, y, width_, height_);
}

template <class Action>
void Easel::each_part_of(Zones zones, Action action) const {
    if (zones == all_zones) return action(0, 0, width_, height_);
    const int across = zone_width(width_);
    const int down = zone_height(height_);
    while (zones != 0) {
        const int first = std::countr_zero(zones);
        const int count = std::min(std::countr_one(zones >> first), 8 - (first % 8));
        zones &= ~bits_between(first, first + count - 1);
        const int x = first % 8 * across;
        const int y = first / 8 * down;
        if (x < width_ && y < height_) action(x, y, std::min(count * across, width_ - x), std::min(down, height_ - y));
    }
}

void Easel::light_only(Zones zones, std::span<const std::uint8_t> lit, Colour light) {
    using SixteenBytes = std::uint8_t __attribute__((vector_size(16)));
    each_part_of(zones, [&](int left, int top, int width, int height) {
        for (int y = top; y < top + height; ++y) {
            Colour* const line = pixel(left, y);
            const std::uint8_t* const is_lit = lit.data() + (y * width_) + left;
            for (int x = 0; x < width; x += 4) {
                std::uint32_t four_lit = 0;
                std::memcpy(&four_lit, is_lit + x, sizeof four_lit);
                const auto bytes = std::bit_cast<SixteenBytes>(FourPixels{four_lit});
                const SixteenBytes twice = picked<0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7>(bytes, bytes);
                const SixteenBytes mask = picked<0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7>(twice, twice);
                const FourPixels bathed =
                    (scaled(four_from(line + x), light) & std::bit_cast<FourPixels>(mask)) | colour::black;
                std::memcpy(line + x, &bathed, sizeof bathed);
            }
        }
    });
}

void Easel::write_rgb(Zones zones, std::uint8_t* bytes) const {
    each_part_of(zones, [&](int x, int y, int width, int height) {
        pack_rgb({pixels_.data() + place_of(x, y), stride_, bytes + (std::ptrdiff_t{3} * ((y * width_) + x)),
                  std::ptrdiff_t{3} * width_},
                 width, height);
    });
}

}  // namespace whipcrack
