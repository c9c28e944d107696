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
    void paint_turned(const Canvas::Source& source, double x, double y, SineCosine turn);
    /// Shrinks a picture of the full screen, and does not keep it.
    void paint_whole(const Picture& screen);

    /// Three bytes a pixel, row by row.
    void write_rgb(std::uint8_t* bytes) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::span<Colour> row(int y) { return {pixel(0, y), static_cast<std::size_t>(width_)}; }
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

    const Patch& patch_for(const Canvas::Source& source, int width, int height, bool mirrored);
    void shrink_into(Patch& patch, const Canvas::Source& source, int width, int height, bool mirrored);
    Colour* pixel(int x, int y) { return pixels_.data() + (static_cast<std::ptrdiff_t>(y) * stride_) + x; }

    int width_;
    int height_;
    int stride_;
    Picture full_size_;
    std::vector<Colour> pixels_;
    std::vector<Patch> patches_;  ///< A hash table.
    std::size_t patch_count_ = 0;
    std::vector<Colour> shrunken_;
};

/// Makes an opaque picture three bytes a pixel.
void pack_rgb(std::span<const Colour> pixels, std::uint8_t* bytes);

}  // namespace whipcrack
