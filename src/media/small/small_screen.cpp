#include "media/small/small_screen.hpp"

#include <algorithm>
#include <utility>

#include "engine/math/lanes.hpp"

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

}  // namespace

SmallScreen::Zoning::Zoning(int zone_size, Zones first, int step) {
    for (int edge = -margin; edge < screen_width + margin; ++edge)
        for (int zone = 0; zone < 8; ++zone) {
            const auto index = static_cast<unsigned>(margin + edge);
            if (edge < (zone + 1) * zone_size) from_[index] |= first << (zone * step);
            if (edge > zone * zone_size) before_[index] |= first << (zone * step);
        }
}

SmallScreen::SmallScreen(const Pack& pack, int width, int height)
    : pack_(&pack),
      width_(width),
      height_(height),
      zones_across_(zone_width(width), 0x0101'0101'0101'0101, 1),
      zones_down_(zone_height(height), 0xFF, 8),
      full_size_{screen_width, screen_height, {}} {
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

[[gnu::always_inline]] inline void SmallScreen::add_clipped(Stroke::Way way, const Colour* patch, Spot spot,
                                                            Colour colour) {
    const int cut_x = std::max(0, -spot.x);
    const int cut_y = std::max(0, -spot.y);
    const int columns = std::min(spot.width, width_ - spot.x) - cut_x;
    const int lines = std::min(spot.height, height_ - spot.y) - cut_y;
    const int from_step = spot.width + row_margin;
    if (columns > 0 && lines > 0)
        add(way, patch + (cut_y * from_step) + cut_x, from_step, {spot.x + cut_x, spot.y + cut_y, columns, lines},
            colour);
}

/// In bands, so that a few zones need not take all of it.
void SmallScreen::fill(Colour colour) {
    const int band = zone_height(height_);
    for (int y = 0; y < height_; y += band)
        add(Stroke::Way::Fill, nullptr, 0, {0, y, width_, std::min(band, height_ - y)}, colour | colour::black);
}

void SmallScreen::fill_and_tile(Colour colour, const Picture& picture, int left, int top) {
    if (std::exchange(last_tiled_, &picture) != &picture)
        is_tiled_opaque_ = is_opaque(picture, picture.width, picture.height);
    if (!is_tiled_opaque_) fill(colour);
    const Canvas::Source whole{&picture, 0, 0, picture.width, picture.height};
    if (picture.width <= cell_size || picture.height <= cell_size) {
        for (int y = top; y < screen_height; y += picture.height)
            for (int x = left; x < screen_width; x += picture.width) paint(whole, x, y, {});
        return;
    }
    // It shrinks to one of two widths and one of two heights.
    std::array<Patches::Patch, 4> patches{};
    for (int from_top = top, y = shrunken_edge<screen_height>(top, height_); y < height_;) {
        const int next_y = shrunken_edge<screen_height>(from_top += picture.height, height_);
        for (int from_left = left, x = shrunken_edge<screen_width>(left, width_); x < width_;) {
            const int next_x = shrunken_edge<screen_width>(from_left += picture.width, width_);
            const Spot spot{x, y, next_x - x, next_y - y};
            Patches::Patch& patch = patches[static_cast<unsigned>((2 * (spot.width & 1)) + (spot.height & 1))];
            if (patch.pixels == nullptr) patch = patches_.of(whole, spot.width, spot.height, false);
            add_clipped(patch.opaque ? Stroke::Way::Opaque : Stroke::Way::Blended, patch.pixels, spot);
            x = next_x;
        }
        y = next_y;
    }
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
    const Patches::Patch& patch = patches_.of(source, width, height, ink.mirrored);
    if (!ink.keeps_colours()) add_clipped(Stroke::Way::Tinted, patch.pixels, {x, y, width, height}, factors_of(ink));
    else add_clipped(patch.opaque ? Stroke::Way::Opaque : Stroke::Way::Blended, patch.pixels, {x, y, width, height});
}

void SmallScreen::lay_grid(int left, int top) {
    for (const int* edge = edges_across_.data() + cell_size + left; Band & column : columns_) {
        column = {*edge, edge[cell_size] - *edge, zones_across_.of(*edge, edge[cell_size] - *edge)};
        edge += cell_size;
    }
    for (const int* edge = edges_down_.data() + cell_size + top; Band & row : rows_) {
        row = {*edge, edge[cell_size] - *edge, zones_down_.of(*edge, edge[cell_size] - *edge)};
        edge += cell_size;
    }
}

std::span<const TerrainByDepth::Block> SmallScreen::paint_cells(std::span<const TerrainByDepth::Block> blocks) {
    const bool are_tiny = width_ <= 4 * screen_width / cell_size && height_ >= 4 * screen_height / cell_size &&
                          height_ <= 5 * screen_height / cell_size;
    const Stroke::Way if_opaque = are_tiny ? Stroke::Way::Cell : Stroke::Way::Opaque;
    for (; !blocks.empty(); blocks = blocks.subspan(1)) {
        const TerrainByDepth::Block& block = blocks.front();
        if (!sizes_[index_of(block.sprite)].is_one_cell) [[unlikely]]
            break;
        const Band column = columns_[block.column];
        const Band row = rows_[block.row];
        const Patches::Patch& patch = patches_.of_frame(block.sprite, 0, *pack_, column.size, row.size, false);
        strokes_->add(stroke_of(patch.opaque ? if_opaque : Stroke::Way::Blended, patch.pixels, column.size + row_margin,
                                {column.first, row.first, column.size, row.size}),
                      column.zones & row.zones);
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
                add(Stroke::Way::Dot, shrunken + (v * (width + row_margin)) + u, 0, {column, line, 1, 1});
        }
    }
}

}  // namespace whipcrack
