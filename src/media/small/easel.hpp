// The pixels of a small screen, on which its strokes are painted.
#pragma once

#include "media/small/strokes.hpp"

namespace whipcrack {

class Easel {
public:
    Easel(int width, int height);

    /// Paints those from `first` to before `end` that touch some zones. Whatever is outside the zones is spoilt.
    void paint(const Strokes& strokes, std::size_t first, std::size_t end, Zones zones);
    void paint(const Strokes& strokes, Zones zones) { paint(strokes, 0, strokes.size(), zones); }
    /// Shrinks a picture of the full screen.
    void paint_whole(const Picture& screen);
    /// `lit` has a 255 for each pixel that is multiplied by the light, a 0 for each that goes black, and three to
    /// spare.
    void light_only(Zones zones, std::span<const std::uint8_t> lit, Colour light);

    /// Writes some zones of a whole picture, which has three bytes a pixel, row by row.
    void write_rgb(Zones zones, std::uint8_t* bytes) const;

private:
    /// Visits the top left, the width and the height of a few boxes that make up some zones.
    template <class Action>
    void each_part_of(Zones zones, Action action) const;

    [[nodiscard]] std::ptrdiff_t place_of(int x, int y) const { return ((y + border_) * stride_) + border_ + x; }
    Colour* pixel(int x, int y) { return pixels_.data() + place_of(x, y); }

    int width_;
    int height_;
    int border_;  ///< Unseen pixels on every side, so that a cell needs no clipping.
    std::ptrdiff_t stride_;
    std::vector<Colour> pixels_;
};

}  // namespace whipcrack
