// A screen of fewer than 320x240 pixels, painted with pictures that are shrunk once and kept.
#pragma once

#include <span>
#include <vector>

#include "media/canvas.hpp"

namespace whipcrack {

/// Places are given in the pixels of the full screen. The pictures that it is shown must outlive it.
class SmallScreen {
public:
    SmallScreen(int width, int height);

    void fill(Colour colour);
    void paint(const Canvas::Source& source, int left, int top, const Ink& ink);
    /// A quicker `paint`, for a picture of one cell that is at least partly in view. `id` must stand for it alone.
    void paint_cell(Sprite id, const Picture& picture, int left, int top);
    void paint_turned(const Canvas::Source& source, double x, double y, SineCosine turn);
    /// Shrinks a picture of the full screen, and does not keep it.
    void paint_whole(const Picture& screen);
    /// `lit` has a 1 for each pixel that is multiplied by the light, and a 0 for each that goes black.
    void light_only(std::span<const std::uint8_t> lit, Colour light);

    /// Three bytes a pixel, row by row.
    void write_rgb(std::uint8_t* bytes) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// It has no pixels.
    [[nodiscard]] Picture& full_size() { return full_size_; }

private:
    /// A source at one size. Its pixels are multiplied by their alpha, and three clear ones follow each row.
    struct Patch {
        const Colour* source = nullptr;
        std::uint64_t shape = 0;
        std::uint32_t start = 0;  ///< In `shrunken_`.
        bool opaque = false;
    };

    void forget_patches();
    const Patch& patch_for(const Canvas::Source& source, int width, int height, bool mirrored);
    void shrink_into(Patch& patch, const Canvas::Source& source, int width, int height, bool mirrored);
    [[nodiscard]] std::ptrdiff_t place_of(int x, int y) const { return ((y + border_) * stride_) + border_ + x; }
    Colour* pixel(int x, int y) { return pixels_.data() + place_of(x, y); }

    int width_;
    int height_;
    int border_;  ///< Unseen pixels on every side, so that a cell needs no clipping.
    std::ptrdiff_t stride_;
    Picture full_size_;
    std::vector<Colour> pixels_;
    std::vector<Patch> patches_;          ///< The first is no patch.
    std::vector<std::uint16_t> by_hash_;  ///< These two hold places in `patches_`.
    std::vector<std::uint16_t> by_cell_;
    std::vector<Colour> shrunken_;
};

/// Makes an opaque picture three bytes a pixel.
void pack_rgb(std::span<const Colour> pixels, std::uint8_t* bytes);

}  // namespace whipcrack
