// A screen of fewer than 320x240 pixels. What is drawn on it becomes strokes, of pictures that are shrunk once and
// kept.
#pragma once

#include <span>

#include "engine/store/cells.hpp"
#include "media/draw/render.hpp"
#include "media/draw/terrain_by_depth.hpp"
#include "media/small/patches.hpp"
#include "media/small/strokes.hpp"

namespace whipcrack {

/// Places are given in the pixels of the full screen. The pack, and the pictures that it is shown, must outlive it.
class SmallScreen {
public:
    SmallScreen(const Pack& pack, int width, int height);

    /// Empties them, and adds to them from now on.
    void take_down_in(Strokes& strokes) {
        strokes_ = &strokes;
        strokes.clear();
    }
    /// For before each picture. Whenever what it gives is new, earlier strokes can no longer be painted.
    [[nodiscard]] const Patches::Edition& tidy_up() { return patches_.tidy_up(); }

    void fill(Colour colour);
    /// As `fill`, and then `paint` for a picture that repeats from a corner at or before the screen's.
    void fill_and_tile(Colour colour, const Picture& picture, int left, int top);
    void paint(const Canvas::Source& source, int left, int top, const Ink& ink);

    /// A quicker `paint`, for what is no larger than a cell, with no ink.
    [[gnu::always_inline]] void paint_plain(const Canvas::Source& source, int left, int top, bool mirrored = false) {
        if (!shows(left, top, source.width, source.height)) return;
        const Spot spot = spot_of(left, top, source.width, source.height);
        paint_patch(patches_.of(source, spot.width, spot.height, mirrored), spot);
    }
    /// Quicker still, for a sprite that `is_small`. The place is that of its origin, less half a pixel.
    [[gnu::always_inline]] void paint_sprite(Sprite sprite, int image, TwoDoubles at, bool mirrored) {
        const Size size = sizes_[index_of(sprite)];
        const FourInts floors = floor_four(-at, at);
        const int left = mirrored ? floors[2] + size.origin_x - size.width + 1 : -floors[0] - size.origin_x;
        const int top = -floors[1] - size.origin_y;
        if (!shows(left, top, size.width, size.height)) return;
        const int frame = image >= 0 && image < int{size.frames} ? image : frame_of(info(sprite), image);
        const Spot spot = spot_of(left, top, size.width, size.height);
        paint_patch(patches_.of_frame(sprite, frame, *pack_, spot.width, spot.height, mirrored), spot);
    }
    /// The pack has its picture, which is no larger than a cell.
    [[nodiscard]] bool is_small(Sprite sprite) const { return sizes_[index_of(sprite)].width != 0; }

    /// Says where the first cell's corner is, less than a cell before the screen's.
    void lay_grid(int left, int top);
    /// Paints blocks on that grid, as far as the first whose sprite is not just one cell. Gives those that are left.
    std::span<const TerrainByDepth::Block> paint_cells(std::span<const TerrainByDepth::Block> blocks);

    void paint_turned(const Canvas::Source& source, double x, double y, SineCosine turn);

    /// For some of this screen's own pixels.
    [[nodiscard]] Zones zones_of(int x, int y, int width, int height) const {
        return zones_across_.of(x, width) & zones_down_.of(y, height);
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// It has no pixels.
    [[nodiscard]] Picture& full_size() { return full_size_; }

private:
    static constexpr int row_margin = Patches::row_margin;

    /// In this screen's own pixels.
    struct Spot {
        int x;
        int y;
        int width;
        int height;
    };

    /// Of a sprite that `is_small`.
    struct alignas(8) Size {
        std::uint8_t width = 0;
        std::uint8_t height = 0;
        std::int8_t origin_x = 0;
        std::int8_t origin_y = 0;
        std::uint8_t frames = 0;
        bool is_one_cell = false;
    };

    /// A column or a row of the grid.
    struct Band {
        int first;
        int size;
        Zones zones;
    };

    /// For one direction: the zones from that of each pixel on, and up to it.
    class Zoning {
    public:
        /// `first` has the zones of the first column or row, and the next is `step` bits on.
        Zoning(int zone_size, Zones first, int step);
        [[nodiscard]] Zones of(int first, int size) const {
            return from_[static_cast<unsigned>(margin + first)] & before_[static_cast<unsigned>(margin + first + size)];
        }

    private:
        static constexpr int margin = 2 * cell_size;
        std::array<Zones, screen_width + (2 * margin)> from_{};
        std::array<Zones, screen_width + (2 * margin)> before_{};
    };

    static bool shows(int left, int top, int width, int height) {
        return static_cast<unsigned>(left + width - 1) < static_cast<unsigned>(screen_width + width - 1) &&
               static_cast<unsigned>(top + height - 1) < static_cast<unsigned>(screen_height + height - 1);
    }

    void add_clipped(Stroke::Way way, const Colour* patch, Spot spot, Colour colour = 0);
    void paint_clipped(const Canvas::Source& source, int left, int top, const Ink& ink);

    // These two are for what is no larger than a cell, and at least partly on the screen.

    [[nodiscard, gnu::always_inline]] Spot spot_of(int left, int top, int width, int height) const {
        const int* const across = edges_across_.data() + cell_size + left;
        const int* const down = edges_down_.data() + cell_size + top;
        return {*across, *down, std::max(1, across[width] - *across), std::max(1, down[height] - *down)};
    }
    [[gnu::always_inline]] void paint_patch(const Patches::Patch& patch, Spot spot) {
        const int from_step = spot.width + row_margin;
        add(patch.opaque ? Stroke::Way::Opaque : Stroke::Way::Blended, patch.pixels + (patch.clear_above * from_step),
            from_step, {spot.x, spot.y + patch.clear_above, spot.width, patch.shown});
    }

    [[gnu::always_inline]] static Stroke stroke_of(Stroke::Way way, const Colour* from, int from_step, Spot spot,
                                                   Colour colour = 0) {
        const auto narrow = [](int number) { return static_cast<std::int16_t>(number); };
        return {
            from, colour, narrow(spot.x), narrow(spot.y), narrow(spot.width), narrow(spot.height), narrow(from_step),
            way};
    }
    [[gnu::always_inline]] void add(Stroke::Way way, const Colour* from, int from_step, Spot spot, Colour colour = 0) {
        strokes_->add(stroke_of(way, from, from_step, spot, colour), zones_of(spot.x, spot.y, spot.width, spot.height));
    }

    const Pack* pack_;
    std::array<Size, most_sprites> sizes_{};
    int width_;
    int height_;
    Strokes* strokes_ = nullptr;
    Zoning zones_across_;
    Zoning zones_down_;
    std::array<Band, (screen_width / cell_size) + 1> columns_{};
    std::array<Band, (screen_height / cell_size) + 1> rows_{};
    /// Where each edge of the full screen falls, from a cell before it to a cell after.
    std::array<int, screen_width + (2 * cell_size)> edges_across_{};
    std::array<int, screen_height + (2 * cell_size)> edges_down_{};
    Picture full_size_;
    Patches patches_;
    const Picture* last_tiled_ = nullptr;
    bool is_tiled_opaque_ = false;
};

}  // namespace whipcrack
