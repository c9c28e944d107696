// The screen at any size up to its own, as agents take it.
#pragma once

#include <memory>

#include "agent/depth_layers.hpp"
#include "engine/store/view.hpp"
#include "media/draw/terrain_by_depth.hpp"
#include "media/small/small_screen.hpp"

namespace whipcrack {

struct World;

/// For one thread at a time. The pack must outlive it.
class RgbRenderer {
public:
    RgbRenderer(const Pack& pack, int width, int height);

    /// Writes three bytes a pixel, row by row. At 320x240 it is what `render` draws.
    void draw(const World& world, std::uint8_t* bytes);

    [[nodiscard]] std::size_t byte_count() const {
        return std::size_t{3} * static_cast<std::size_t>(small_.width()) * static_cast<std::size_t>(small_.height());
    }

private:
    void draw_level(const World& world);
    void draw_things(Canvas& canvas, const World& world);
    void draw_blocks(Canvas& canvas, const View& view, std::span<const TerrainByDepth::Block> blocks);
    void darken(const World& world);

    const Pack* pack_;
    SmallScreen small_;
    Picture full_;
    DepthLayers layers_;
    std::vector<std::uint8_t> lit_;
};

}  // namespace whipcrack
