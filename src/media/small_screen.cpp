#include "media/small_screen.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/cells.hpp"
#include "engine/real.hpp"
#include "media/four_pixels.hpp"
#include "media/render.hpp"

namespace whipcrack {
namespace {

/// Painting goes four pixels at a time, so every row has room to be overrun.
constexpr int row_margin = 3;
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
Colour factors_of(const Ink& ink) {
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
    forget_patches();
}

void SmallScreen::forget_patches() {
    patches_.assign(1, {});
    by_hash_.assign(std::size_t{1} << patch_table_bits, 0);
    by_cell_.assign(4 * sprite_count, 0);
    shrunken_.clear();
}

void SmallScreen::fill(Colour colour) {
    std::fill_n(pixel(0, 0), width_, colour | colour::black);
    for (int y = 1; y < height_; ++y) std::copy_n(pixel(0, 0), width_, pixel(0, y));
}

[[gnu::noinline]] void SmallScreen::shrink_into(Patch& patch, const Canvas::Source& source, int width, int height,
                                                bool mirrored) {
    patch.start = static_cast<std::uint32_t>(shrunken_.size());
    patch.opaque = true;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            shrunken_.push_back(mean_under(source, mirrored ? width - 1 - x : x, y, width, height));
            patch.opaque = patch.opaque && shrunken_.back() >= colour::black;
        }
        shrunken_.resize(shrunken_.size() + row_margin);
    }
}

[[gnu::always_inline]] inline const SmallScreen::Patch& SmallScreen::patch_for(const Canvas::Source& source, int width,
                                                                               int height, bool mirrored) {
    if (patches_.size() > by_hash_.size() * 3 / 4) [[unlikely]]
        forget_patches();
    const Colour* const first = source.picture->pixels.data() + (source.top * source.picture->width) + source.left;
    const auto pair = [](int high, int low) {
        return (static_cast<std::uint64_t>(high) << 15) | static_cast<std::uint64_t>(low);
    };
    const std::uint64_t shape =
        (pair(source.width, source.height) << 31) | (pair(width, height) << 1) | (mirrored ? 1 : 0);
    const std::uint64_t hash = (std::bit_cast<std::uintptr_t>(first) + (shape * 0x10001)) * 0x9E3779B97F4A7C15U;
    std::size_t at = hash >> (64 - patch_table_bits);
    for (; by_hash_[at] != 0; at = (at + 1) % (std::size_t{1} << patch_table_bits))
        if (const Patch& patch = patches_[by_hash_[at]]; patch.source == first && patch.shape == shape) return patch;
    Patch patch{first, shape};
    shrink_into(patch, source, width, height, mirrored);
    patches_.push_back(patch);
    by_hash_[at] = static_cast<std::uint16_t>(patches_.size() - 1);
    return patches_.back();
}

void SmallScreen::paint(const Canvas::Source& source, int left, int top, const Ink& ink) {
    if (left >= screen_width || top >= screen_height || left <= -source.width || top <= -source.height) return;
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
    rows.each([columns, factors = factors_of(ink)](Colour* to, const Colour* from) {
        for (int column = 0; column < columns; column += 4)
            blend_four(to + column, scaled(four_from(from + column), factors));
    });
}

void SmallScreen::paint_cell(Sprite id, const Picture& picture, int left, int top) {
    const int x = shrunken_edge<screen_width>(left, width_);
    const int y = shrunken_edge<screen_height>(top, height_);
    const int width = shrunken_edge<screen_width>(left + cell_size, width_) - x;
    const int height = shrunken_edge<screen_height>(top + cell_size, height_) - y;
    // A cell shrinks to one of two widths and one of two heights.
    const std::size_t key =
        (4 * static_cast<std::size_t>(id)) + ((width & 1) != 0 ? 2 : 0) + ((height & 1) != 0 ? 1 : 0);
    if (by_cell_[key] == 0) [[unlikely]] {
        const Patch& made = patch_for({&picture, 0, 0, cell_size, cell_size}, width, height, false);
        by_cell_[key] = static_cast<std::uint16_t>(&made - patches_.data());
    }
    const Patch& patch = patches_[by_cell_[key]];
    paint_rows({pixel(x, y), stride_, shrunken_.data() + patch.start, width + row_margin, height}, width, patch.opaque);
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
    const std::uint8_t* is_lit = lit.data();
    for (int y = 0; y < height_; ++y, is_lit += width_) {
        Colour* const line = pixel(0, y);
        for (int x = 0; x < width_; x += 4) {
            const FourPixels bathed = scaled(four_from(line + x), light);
            std::memcpy(line + x, &bathed, sizeof bathed);
        }
        for (int x = 0; x < width_; ++x) line[x] = (line[x] * is_lit[x]) | colour::black;
    }
}

void SmallScreen::write_rgb(std::uint8_t* bytes) const {
    const auto width = static_cast<std::size_t>(width_);
    for (int y = 0; y < height_; ++y, bytes += 3 * width) pack_rgb({pixels_.data() + place_of(0, y), width}, bytes);
}

void pack_rgb(std::span<const Colour> pixels, std::uint8_t* bytes) {
    // Four pixels become two halves of six bytes. Storing a half overruns it by two, so the last pixel is left over.
    using Two = std::uint64_t __attribute__((vector_size(16)));
    for (; std::endian::native == std::endian::little && pixels.size() > 4; pixels = pixels.subspan(4), bytes += 12) {
        Two pairs;
        std::memcpy(&pairs, pixels.data(), sizeof pairs);
        pairs = (pairs & 0xFF'FFFF) | ((pairs >> 8) & 0xFFFF'FF00'0000);
        const std::uint64_t first = pairs[0];
        const std::uint64_t second = pairs[1];
        std::memcpy(bytes, &first, sizeof first);
        std::memcpy(bytes + 6, &second, sizeof second);
    }
    for (const Colour pixel : pixels) {
        *bytes++ = static_cast<std::uint8_t>(pixel);
        *bytes++ = static_cast<std::uint8_t>(pixel >> 8);
        *bytes++ = static_cast<std::uint8_t>(pixel >> 16);
    }
}

}  // namespace whipcrack
