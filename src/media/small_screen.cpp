#include "media/small_screen.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/real.hpp"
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
            &source.picture->pixels[static_cast<std::size_t>(((source.top + v) * source.picture->width) + source.left)];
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

[[gnu::always_inline]] inline void blend_four(Colour* to, const Colour* from) {
    using Four = std::uint32_t __attribute__((vector_size(16)));
    using Eight = std::uint16_t __attribute__((vector_size(16)));
    Four over;
    Eight under;
    std::memcpy(&over, from, sizeof over);
    std::memcpy(&under, to, sizeof under);
    const Four clear = ~over >> 24;
    const auto kept = std::bit_cast<Eight>(clear | (clear << 16));
    under = ((((under & 255) * kept) + 255) >> 8) | ((((under >> 8) * kept) + 255) & 0xFF00);
    over += std::bit_cast<Four>(under);
    std::memcpy(to, &over, sizeof over);
}

void blend_one(Colour* to, Colour over) { blend_four(to, std::array<Colour, 4>{over}.data()); }

Colour inked(Colour pixel, const Ink& ink) {
    const int level = std::clamp(rounded(255 * ink.opacity), 0, 255);
    const Colour alpha = (pixel >> 24) * static_cast<Colour>(level) / 255;
    return (multiplied(multiplied(pixel, ink.tint), rgb(level, level, level)) & ~colour::black) | (alpha << 24);
}

}  // namespace

SmallScreen::SmallScreen(int width, int height)
    : width_(width),
      height_(height),
      stride_(width + row_margin + 1),
      full_size_{screen_width, screen_height, {}},
      pixels_(static_cast<std::size_t>(stride_ * height)),
      patches_(std::size_t{1} << patch_table_bits) {}

void SmallScreen::fill(Colour colour) {
    std::ranges::fill(row(0), colour | colour::black);
    for (int y = 1; y < height_; ++y) std::ranges::copy(row(0), pixel(0, y));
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
    if (patch_count_ > patches_.size() * 3 / 4) [[unlikely]] {
        std::ranges::fill(patches_, Patch{});
        shrunken_.clear();
        patch_count_ = 0;
    }
    const Colour* const first = source.picture->pixels.data() + (source.top * source.picture->width) + source.left;
    std::uint64_t shape = mirrored ? 1 : 0;
    for (const int side : {source.width, source.height, width, height})
        shape = (shape << 15) | static_cast<unsigned>(side);
    const std::uint64_t hash = (std::bit_cast<std::uintptr_t>(first) + (shape * 0x10001)) * 0x9E3779B97F4A7C15U;
    for (std::size_t at = hash >> (64 - patch_table_bits);; at = (at + 1) % (std::size_t{1} << patch_table_bits)) {
        Patch& patch = patches_[at];
        if (patch.source == first && patch.shape == shape) return patch;
        if (patch.source != nullptr) continue;
        ++patch_count_;
        shrink_into(patch, source, width, height, mirrored);
        patch.source = first;
        patch.shape = shape;
        return patch;
    }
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
    const std::ptrdiff_t to_step = stride_;
    const Colour* const first = shrunken_.data() + patch.start + (cut_y * from_step) + cut_x;
    Colour* const target = pixel(x + cut_x, y + cut_y);
    const auto each_line = [=](auto paint_line) {
        for (int line = 0; line < lines; ++line) paint_line(target + (line * to_step), first + (line * from_step));
    };
    if (ink.tint != colour::white || ink.opacity < 1) {
        each_line([&](Colour* to, const Colour* from) {
            for (int column = 0; column < columns; ++column) blend_one(to + column, inked(from[column], ink));
        });
    } else if (!patch.opaque || columns < 2) {
        each_line([=](Colour* to, const Colour* from) {
            for (int column = 0; column < columns; column += 4) blend_four(to + column, from + column);
        });
    } else if (columns <= 4) {
        // Copies of a fixed size, which overlap to make up the width.
        each_line([=](Colour* to, const Colour* from) {
            std::memcpy(to, from, 2 * sizeof(Colour));
            std::memcpy(to + columns - 2, from + columns - 2, 2 * sizeof(Colour));
        });
    } else {
        each_line([=](Colour* to, const Colour* from) {
            for (int column = 0; column < columns - 4; column += 4)
                std::memcpy(to + column, from + column, 4 * sizeof(Colour));
            std::memcpy(to + columns - 4, from + columns - 4, 4 * sizeof(Colour));
        });
    }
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
                blend_one(pixel(column, line),
                          shrunken_[start + static_cast<unsigned>((v * (width + row_margin)) + u)]);
        }
    }
}

void SmallScreen::paint_whole(const Picture& screen) {
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x)
            *pixel(x, y) = mean_under({&screen, 0, 0, screen.width, screen.height}, x, y, width_, height_);
}

void SmallScreen::write_rgb(std::uint8_t* bytes) const {
    const auto width = static_cast<std::size_t>(width_);
    for (std::size_t start = 0; start < pixels_.size(); start += static_cast<std::size_t>(stride_), bytes += 3 * width)
        pack_rgb(std::span(pixels_).subspan(start, width), bytes);
}

void pack_rgb(std::span<const Colour> pixels, std::uint8_t* bytes) {
    // Four pixels become two halves of six bytes. Storing a half overruns it by two, so the last pixel is left over.
    using Two = std::uint64_t __attribute__((vector_size(16)));
    for (; std::endian::native == std::endian::little && pixels.size() > 4; pixels = pixels.subspan(4), bytes += 12) {
        Two pairs;
        std::memcpy(&pairs, pixels.data(), sizeof pairs);
        pairs = (pairs & 0xFF'FFFF) | ((pairs >> 8) & 0xFFFF'FF00'0000);
        for (const int half : {0, 1}) {
            const std::uint64_t six = pairs[half];
            std::memcpy(bytes + (6 * half), &six, sizeof six);
        }
    }
    for (const Colour pixel : pixels)
        for (const int shift : {0, 8, 16}) *bytes++ = static_cast<std::uint8_t>(pixel >> shift);
}

}  // namespace whipcrack
