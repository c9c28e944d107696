#include "media/small/small_screen.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "engine/math/lanes.hpp"
#include "media/small/pack_rgb.hpp"

namespace whipcrack {
namespace {

/// Where an edge falls. Neighbours agree on it, so tiles leave no gaps.
template <int Full>
int shrunken_edge(int edge, int size) {
    constexpr int offset = 1 << 14;  // To round down on either side of 0.
    return static_cast<int>(static_cast<unsigned>((edge * size) + (Full / 2) + (Full * offset)) / Full) - offset;
}

/// What an ink multiplies each byte of a pixel by.
Colour factors_of(const Ink& ink) {
    const int level = std::clamp(rounded(255 * ink.opacity), 0, 255);
    return (multiplied(ink.tint, rgb(level, level, level)) & ~colour::black) | (static_cast<Colour>(level) << 24);
}

/// Four or more, as a cell has on the smallest screens.
template <int Width>
[[gnu::always_inline]] inline void copy_narrow_rows(const PixelRows& rows) {
    const auto copy = [&](std::ptrdiff_t line) {
        std::memcpy(rows.to + (line * rows.to_step), rows.from + (line * (Width + Patches::row_margin)),
                    Width * sizeof(Colour));
    };
#pragma GCC unroll 4
    for (int line = 0; line < 4; ++line) copy(line);
#pragma GCC unroll 1
    for (int line = 4; line < rows.count; ++line) copy(line);
}

}  // namespace

SmallScreen::SmallScreen(const Pack& pack, int width, int height)
    : pack_(&pack),
      width_(width),
      height_(height),
      border_(std::max(cell_size * width / screen_width, cell_size * height / screen_height) + 2 + row_margin),
      stride_(width + (2 * border_)),
      full_size_{screen_width, screen_height, {}},
      pixels_(static_cast<std::size_t>(stride_ * (height + (2 * border_)))) {
    for (int x = -cell_size; int& edge : edges_across_) edge = shrunken_edge<screen_width>(x++, width);
    for (int y = -cell_size; int& edge : edges_down_) edge = shrunken_edge<screen_height>(y++, height);
    for (std::size_t sprite = 0; sprite < sprite_count; ++sprite) {
        const SpriteInfo& it = sprite_table[sprite];
        if (it.width > cell_size || it.height > cell_size || pack.sprites[sprite].pixels.empty()) continue;
        sizes_[sprite] = {static_cast<std::uint8_t>(it.width),   static_cast<std::uint8_t>(it.height),
                          static_cast<std::int8_t>(it.origin_x), static_cast<std::int8_t>(it.origin_y),
                          static_cast<std::uint8_t>(it.frames),  is_one_cell[sprite]};
    }
}

void SmallScreen::fill(Colour colour) { fill_rows(colour, 0, height_); }

void SmallScreen::fill_rows(Colour colour, int top, int end) {
    const FourPixels four = FourPixels{} + (colour | colour::black);
    for (int x = 0; x < width_ && top < end; x += 4) std::memcpy(pixel(x, top), &four, sizeof four);
    for (int y = top + 1; y < end; ++y) std::copy_n(pixel(0, top), width_, pixel(0, y));
}

/// Each band of pictures shrinks to one of two heights, and looks like any other of its height.
void SmallScreen::fill_and_tile(Colour colour, const Picture& picture, int left, int top) {
    std::array<int, 2> whole_bands{-1, -1};  // Where one is painted, by whether its height is odd.
    const Canvas::Source whole{&picture, 0, 0, picture.width, picture.height};
    if (std::exchange(last_tiled_, &picture) != &picture)
        is_tiled_opaque_ = is_opaque(picture, picture.width, picture.height);
    const auto add_band = [&](int band_top) {
        const int y = shrunken_edge<screen_height>(band_top, height_);
        const int height = shrunken_edge<screen_height>(band_top + picture.height, height_) - y;
        const int first = std::max(y, 0);
        const int end = std::min(y + height, height_);
        int& twin = whole_bands[static_cast<std::size_t>(height & 1)];
        if (twin >= 0) {
            for (int line = first; line < end; ++line) std::copy_n(pixel(0, twin + line - y), width_, pixel(0, line));
            return;
        }
        if (!is_tiled_opaque_) fill_rows(colour, first, end);
        for (int x = left; x < screen_width; x += picture.width) paint(whole, x, band_top, {});
        if (end - first == height) twin = y;
    };
    for (int band_top = top + picture.height; band_top < screen_height; band_top += picture.height) add_band(band_top);
    add_band(top);
}

void SmallScreen::paint(const Canvas::Source& source, int left, int top, const Ink& ink) {
    const bool fits_a_cell = static_cast<unsigned>((source.width - 1) | (source.height - 1)) < cell_size;
    if (fits_a_cell && ink.keeps_colours()) paint_plain(source, left, top, ink.mirrored);
    else if (source.width > 0 && source.height > 0 && shows(left, top, source.width, source.height))
        paint_clipped(source, left, top, ink);
}

void SmallScreen::paint_clipped(const Canvas::Source& source, int left, int top, const Ink& ink) {
    const int x = shrunken_edge<screen_width>(left, width_);
    const int y = shrunken_edge<screen_height>(top, height_);
    const int width = std::max(1, shrunken_edge<screen_width>(left + source.width, width_) - x);
    const int height = std::max(1, shrunken_edge<screen_height>(top + source.height, height_) - y);
    const int cut_x = std::max(0, -x);
    const int cut_y = std::max(0, -y);
    const int columns = std::min(width, width_ - x) - cut_x;
    const int lines = std::min(height, height_ - y) - cut_y;
    if (columns <= 0 || lines <= 0) return;

    const Patches::Patch& patch = patches_.of(source, width, height, ink.mirrored);
    const std::ptrdiff_t from_step = width + row_margin;
    const PixelRows rows{pixel(x + cut_x, y + cut_y), stride_, patch.pixels + (cut_y * from_step) + cut_x, from_step,
                         lines};
    if (ink.keeps_colours()) return paint_rows(rows, columns, patch.opaque);
    rows.each([columns, factors = factors_of(ink)](Colour* to, const Colour* from) {
        for (int column = 0; column < columns; column += 4)
            blend_four(to + column, scaled(four_from(from + column), factors));
    });
}

void SmallScreen::lay_grid(int left, int top) {
    for (const int* edge = edges_across_.data() + cell_size + left; Band & column : columns_) {
        column = {*edge, edge[cell_size] - *edge};
        edge += cell_size;
    }
    for (const int* edge = edges_down_.data() + cell_size + top; Band & row : rows_) {
        row = {static_cast<int>(place_of(0, *edge)), edge[cell_size] - *edge};
        edge += cell_size;
    }
}

std::span<const TerrainByDepth::Block> SmallScreen::paint_cells(std::span<const TerrainByDepth::Block> blocks) {
    Colour* const pixels = pixels_.data();
    const std::ptrdiff_t stride = stride_;
    for (; !blocks.empty(); blocks = blocks.subspan(1)) {
        const TerrainByDepth::Block& block = blocks.front();
        if (!sizes_[index_of(block.sprite)].is_one_cell) [[unlikely]]
            break;
        const Band column = columns_[block.column];
        const Band row = rows_[block.row];
        const Patches::Patch& patch = patches_.of_frame(block.sprite, 0, *pack_, column.size, row.size, false);
        const PixelRows rows{pixels + row.offset + column.offset, stride, patch.pixels, column.size + row_margin,
                             row.size};
        if (patch.opaque && column.size == 3 && row.size >= 4) [[likely]]
            copy_narrow_rows<3>(rows);
        else if (patch.opaque && column.size == 4 && row.size >= 4) copy_narrow_rows<4>(rows);
        else paint_rows(rows, column.size, patch.opaque);
    }
    return blocks;
}

void SmallScreen::paint_turned(const Canvas::Source& source, double x, double y, SineCosine turn) {
    const int reach = source.width + source.height + std::abs(source.origin_x) + std::abs(source.origin_y);
    const bool in_view = x > -reach && y > -reach && x < screen_width + reach && y < screen_height + reach;
    if (!in_view || source.width <= 0 || source.height <= 0) return;
    const int width = std::max(1, shrunken_edge<screen_width>(source.width, width_));
    const int height = std::max(1, shrunken_edge<screen_height>(source.height, height_));
    const Colour* const shrunken = patches_.of(source, width, height, false).pixels;
    const int right = std::min(width_, shrunken_edge<screen_width>(rounded(x) + reach, width_));
    const int bottom = std::min(height_, shrunken_edge<screen_height>(rounded(y) + reach, height_));
    for (int line = std::max(0, shrunken_edge<screen_height>(rounded(y) - reach, height_)); line < bottom; ++line) {
        const double down = ((line + 0.5) * screen_height / height_) - y;
        for (int column = std::max(0, shrunken_edge<screen_width>(rounded(x) - reach, width_)); column < right;
             ++column) {
            const double across = ((column + 0.5) * screen_width / width_) - x;
            const int u =
                floored(((across * turn.cosine) - (down * turn.sine) + source.origin_x) * width / source.width);
            const int v =
                floored(((across * turn.sine) + (down * turn.cosine) + source.origin_y) * height / source.height);
            if (u >= 0 && v >= 0 && u < width && v < height)
                blend_four(pixel(column, line), FourPixels{shrunken[(v * (width + row_margin)) + u]});
        }
    }
}

void SmallScreen::paint_whole(const Picture& screen) {
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x)
            *pixel(x, y) = mean_under({&screen, 0, 0, screen.width, screen.height}, x, y, width_, height_);
}

void SmallScreen::light_only(std::span<const std::uint8_t> lit, Colour light) {
    using SixteenBytes = std::uint8_t __attribute__((vector_size(16)));
    const int width = width_;
    const std::uint8_t* is_lit = lit.data();
    for (int y = 0; y < height_; ++y, is_lit += width) {
        Colour* const line = pixel(0, y);
        for (int x = 0; x < width; x += 4) {
            std::uint32_t four_lit = 0;
            std::memcpy(&four_lit, is_lit + x, sizeof four_lit);
            FourPixels bathed = FourPixels{} + colour::black;
            if (four_lit != 0) {
                const auto bytes = std::bit_cast<SixteenBytes>(FourPixels{four_lit});
                const SixteenBytes twice = picked<0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7>(bytes, bytes);
                const SixteenBytes mask = picked<0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7>(twice, twice);
                bathed |= scaled(four_from(line + x), light) & std::bit_cast<FourPixels>(mask);
            }
            std::memcpy(line + x, &bathed, sizeof bathed);
        }
    }
}

void SmallScreen::write_rgb(std::uint8_t* bytes) const {
    pack_rgb(pixels_.data() + place_of(0, 0), width_, height_, stride_, bytes);
}

}  // namespace whipcrack
