#include "media/small/small_screen.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "engine/math/lanes.hpp"
#include "media/small/pack_rgb.hpp"

namespace whipcrack {
namespace {

constexpr int patch_table_bits = 13;

/// Where an edge falls. Neighbours agree on it, so tiles leave no gaps.
template <int Full>
int shrunken_edge(int edge, int size) {
    constexpr int offset = 1 << 14;  // To round down on either side of 0.
    return static_cast<int>(static_cast<unsigned>((edge * size) + (Full / 2) + (Full * offset)) / Full) - offset;
}

/// How much of pixel `from` of `from_size` lies in pixel `to` of `to_size`, out of `from_size`.
unsigned share_of(int from, int from_size, int to, int to_size) {
    return static_cast<unsigned>(std::min((from + 1) * to_size, (to + 1) * from_size) -
                                 std::max(from * to_size, to * from_size));
}

/// The mean of what lies under one pixel of the source at another size.
Colour mean_under(const Canvas::Source& source, int x, int y, int width, int height) {
    std::array<std::uint64_t, 4> sums{};
    for (int v = y * source.height / height; v * height < (y + 1) * source.height; ++v) {
        const Colour* const line =
            source.picture->pixels.data() + ((source.top + v) * source.picture->width) + source.left;
        for (int u = x * source.width / width; u * width < (x + 1) * source.width; ++u) {
            const std::uint64_t weight = std::uint64_t{line[u] >> 24} * share_of(u, source.width, x, width) *
                                         share_of(v, source.height, y, height);
            for (unsigned part = 0; part < 4; ++part)
                sums[part] += weight * (((line[u] | colour::black) >> (8 * part)) & 255);
        }
    }
    const std::uint64_t whole = std::uint64_t{255} * static_cast<unsigned>(source.width * source.height);
    Colour mean = 0;
    for (unsigned part = 0; part < 4; ++part)
        mean |= static_cast<Colour>((sums[part] + (whole / 2)) / whole) << (8 * part);
    return mean;
}

/// What an ink multiplies each byte of a pixel by.
Colour fentities_of(const Ink& ink) {
    const int level = std::clamp(rounded(255 * ink.opacity), 0, 255);
    return (multiplied(ink.tint, rgb(level, level, level)) & ~colour::black) | (static_cast<Colour>(level) << 24);
}

}  // namespace

SmallScreen::SmallScreen(int width, int height)
    : width_(width),
      height_(height),
      border_(std::max(cell_size * width / screen_width, cell_size * height / screen_height) + 2 + row_margin),
      stride_(width + (2 * border_)),
      full_size_{screen_width, screen_height, {}},
      pixels_(static_cast<std::size_t>(stride_ * (height + (2 * border_)))) {
    for (int x = -cell_size; int& edge : edges_across_) edge = shrunken_edge<screen_width>(x++, width);
    for (int y = -cell_size; int& edge : edges_down_) edge = shrunken_edge<screen_height>(y++, height);
    forget_patches();
}

void SmallScreen::forget_patches() {
    patches_.assign(1, {});
    by_hash_.assign(std::size_t{1} << patch_table_bits, 0);
    by_cell_.assign(4 * sprite_count, 0);
    shrunken_.clear();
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
        fill_rows(colour, first, end);
        for (int x = left; x < screen_width; x += picture.width)
            paint({&picture, 0, 0, picture.width, picture.height}, x, band_top, {});
        if (end - first == height) twin = y;
    };
    for (int band_top = top + picture.height; band_top < screen_height; band_top += picture.height) add_band(band_top);
    add_band(top);
}

[[gnu::noinline]] const SmallScreen::Patch& SmallScreen::add_patch(Patch patch, const Canvas::Source& source, int width,
                                                                   int height, bool mirrored) {
    if (patches_.size() > by_hash_.size() * 3 / 4) forget_patches();
    patch.start = static_cast<std::uint32_t>(shrunken_.size());
    patch.opaque = true;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            shrunken_.push_back(mean_under(source, mirrored ? width - 1 - x : x, y, width, height));
            patch.opaque = patch.opaque && shrunken_.back() >= colour::black;
        }
        shrunken_.resize(shrunken_.size() + row_margin);
    }
    patches_.push_back(patch);
    by_hash_[place_in_table(patch)] = static_cast<std::uint16_t>(patches_.size() - 1);
    return patches_.back();
}

[[gnu::always_inline]] inline std::size_t SmallScreen::place_in_table(const Patch& wanted) const {
    const std::uint64_t hash =
        (std::bit_cast<std::uintptr_t>(wanted.source) + (wanted.shape * 0x10001)) * 0x9E3779B97F4A7C15U;
    for (std::size_t at = hash >> (64 - patch_table_bits);; at = (at + 1) % (std::size_t{1} << patch_table_bits)) {
        const Patch& patch = patches_[by_hash_[at]];
        if ((patch.source == wanted.source && patch.shape == wanted.shape) || by_hash_[at] == 0) return at;
    }
}

[[gnu::always_inline]] inline const SmallScreen::Patch& SmallScreen::patch_for(const Canvas::Source& source, int width,
                                                                               int height, bool mirrored) {
    const Colour* const first = source.picture->pixels.data() + (source.top * source.picture->width) + source.left;
    const auto pair = [](int high, int low) {
        return (static_cast<std::uint64_t>(high) << 15) | static_cast<std::uint64_t>(low);
    };
    const std::uint64_t shape =
        (pair(source.width, source.height) << 31) | (pair(width, height) << 1) | (mirrored ? 1 : 0);
    const std::size_t known = by_hash_[place_in_table({first, shape})];
    return known != 0 ? patches_[known] : add_patch({first, shape}, source, width, height, mirrored);
}

void SmallScreen::paint(const Canvas::Source& source, int left, int top, const Ink& ink) {
    if (left >= screen_width || top >= screen_height || left <= -source.width || top <= -source.height) return;
    const bool fits_a_cell = static_cast<unsigned>((source.width - 1) | (source.height - 1)) < cell_size;
    if (!fits_a_cell || ink.tint != colour::white || ink.opacity < 1) return paint_clipped(source, left, top, ink);
    const int* const across = edges_across_.data() + cell_size + left;
    const int* const down = edges_down_.data() + cell_size + top;
    const int width = std::max(1, across[source.width] - *across);
    const int height = std::max(1, down[source.height] - *down);
    paint_patch(patch_for(source, width, height, ink.mirrored), *across, *down, width, height);
}

void SmallScreen::paint_clipped(const Canvas::Source& source, int left, int top, const Ink& ink) {
    if (source.width <= 0 || source.height <= 0) return;
    const int x = shrunken_edge<screen_width>(left, width_);
    const int y = shrunken_edge<screen_height>(top, height_);
    const int width = std::max(1, shrunken_edge<screen_width>(left + source.width, width_) - x);
    const int height = std::max(1, shrunken_edge<screen_height>(top + source.height, height_) - y);
    const int cut_x = std::max(0, -x);
    const int cut_y = std::max(0, -y);
    const int columns = std::min(width, width_ - x) - cut_x;
    const int lines = std::min(height, height_ - y) - cut_y;
    if (columns <= 0 || lines <= 0) return;

    const Patch& patch = patch_for(source, width, height, ink.mirrored);
    const std::ptrdiff_t from_step = width + row_margin;
    const PixelRows rows{pixel(x + cut_x, y + cut_y), stride_,
                         shrunken_.data() + patch.start + (cut_y * from_step) + cut_x, from_step, lines};
    if (ink.tint == colour::white && ink.opacity >= 1) return paint_rows(rows, columns, patch.opaque);
    rows.each([columns, factors = fentities_of(ink)](Colour* to, const Colour* from) {
        for (int column = 0; column < columns; column += 4)
            blend_four(to + column, scaled(four_from(from + column), factors));
    });
}

void SmallScreen::lay_grid(int left, int top) {
    for (int& edge : column_edges_) edge = shrunken_edge<screen_width>(std::exchange(left, left + cell_size), width_);
    for (int& edge : row_edges_) edge = shrunken_edge<screen_height>(std::exchange(top, top + cell_size), height_);
}

void SmallScreen::shrink_cell(std::size_t key, const Picture& picture, int width, int height) {
    const Patch& made = patch_for({&picture, 0, 0, cell_size, cell_size}, width, height, false);
    by_cell_[key] = static_cast<std::uint16_t>(&made - patches_.data());
}

void SmallScreen::paint_turned(const Canvas::Source& source, double x, double y, SineCosine turn) {
    const int reach = source.width + source.height + std::abs(source.origin_x) + std::abs(source.origin_y);
    const bool in_view = x > -reach && y > -reach && x < screen_width + reach && y < screen_height + reach;
    if (!in_view || source.width <= 0 || source.height <= 0) return;
    const int width = std::max(1, shrunken_edge<screen_width>(source.width, width_));
    const int height = std::max(1, shrunken_edge<screen_height>(source.height, height_));
    const std::uint32_t start = patch_for(source, width, height, false).start;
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
                blend_four(pixel(column, line),
                           FourPixels{shrunken_[start + static_cast<unsigned>((v * (width + row_margin)) + u)]});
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
