// A screen of fewer than 320x240 pixels, painted with pictures that are shrunk once and kept.
#pragma once

#include <span>
#include <vector>

#include "engine/store/cells.hpp"
#include "media/draw/four_pixels.hpp"
#include "media/draw/render.hpp"

namespace whipcrack {

/// Places are given in the pixels of the full screen. The pictures that it is shown must outlive it.
class SmallScreen {
public:
    SmallScreen(int width, int height);

    void fill(Colour colour);
    /// As `fill`, and then `paint` for a picture that repeats from a corner at or before the screen's.
    void fill_and_tile(Colour colour, const Picture& picture, int left, int top);
    void paint(const Canvas::Source& source, int left, int top, const Ink& ink);

    /// Says where the first cell's corner is, less than a cell before the screen's.
    void lay_grid(int left, int top);
    /// A quicker `paint`, for a picture of one cell of that grid. `id` must stand for it alone.
    [[gnu::always_inline]] void paint_cell(Sprite id, const Picture& picture, std::size_t column, std::size_t row) {
        const int x = column_edges_[column];
        const int y = row_edges_[row];
        const int width = column_edges_[column + 1] - x;
        const int height = row_edges_[row + 1] - y;
        // A cell shrinks to one of two widths and one of two heights.
        const std::size_t key =
            (4 * static_cast<std::size_t>(id)) + static_cast<unsigned>((2 * (width & 1)) + (height & 1));
        if (by_cell_[key] == 0) [[unlikely]]
            shrink_cell(key, picture, width, height);
        paint_patch(patches_[by_cell_[key]], x, y, width, height);
    }

    void paint_turned(const Canvas::Source& source, double x, double y, SineCosine turn);
    /// Shrinks a picture of the full screen, and does not keep it.
    void paint_whole(const Picture& screen);
    /// `lit` has a 255 for each pixel that is multiplied by the light, a 0 for each that goes black, and three to
    /// spare.
    void light_only(std::span<const std::uint8_t> lit, Colour light);

    /// Three bytes a pixel, row by row.
    void write_rgb(std::uint8_t* bytes) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// It has no pixels.
    [[nodiscard]] Picture& full_size() { return full_size_; }

private:
    /// Painting goes four pixels at a time, so every row has room to be overrun.
    static constexpr int row_margin = 3;

    /// A source at one size. Its pixels are multiplied by their alpha, and three clear ones follow each row.
    struct Patch {
        const Colour* source = nullptr;
        std::uint64_t shape = 0;
        std::uint32_t start = 0;  ///< In `shrunken_`.
        bool opaque = false;
    };

    void fill_rows(Colour colour, int top, int end);
    void forget_patches();
    void shrink_cell(std::size_t key, const Picture& picture, int width, int height);
    const Patch& patch_for(const Canvas::Source& source, int width, int height, bool mirrored);
    const Patch& add_patch(Patch patch, const Canvas::Source& source, int width, int height, bool mirrored);
    /// Where it is in `by_hash_`, or would go.
    [[nodiscard]] std::size_t place_in_table(const Patch& wanted) const;
    void paint_clipped(const Canvas::Source& source, int left, int top, const Ink& ink);
    /// For one that is no larger than a cell.
    [[gnu::always_inline]] void paint_patch(const Patch& patch, int x, int y, int width, int height) {
        paint_rows({pixel(x, y), stride_, shrunken_.data() + patch.start, width + row_margin, height}, width,
                   patch.opaque);
    }
    [[nodiscard]] std::ptrdiff_t place_of(int x, int y) const { return ((y + border_) * stride_) + border_ + x; }
    Colour* pixel(int x, int y) { return pixels_.data() + place_of(x, y); }

    int width_;
    int height_;
    int border_;  ///< Unseen pixels on every side, so that a cell needs no clipping.
    std::ptrdiff_t stride_;
    std::array<int, (screen_width / cell_size) + 2> column_edges_{};
    std::array<int, (screen_height / cell_size) + 2> row_edges_{};
    /// Where each edge of the full screen falls, from a cell before it to a cell after.
    std::array<int, screen_width + (2 * cell_size)> edges_across_{};
    std::array<int, screen_height + (2 * cell_size)> edges_down_{};
    Picture full_size_;
    std::vector<Colour> pixels_;
    std::vector<Patch> patches_;          ///< The first is no patch.
    std::vector<std::uint16_t> by_hash_;  ///< These two hold places in `patches_`.
    std::vector<std::uint16_t> by_cell_;
    std::vector<Colour> shrunken_;
};

}  // namespace whipcrack
