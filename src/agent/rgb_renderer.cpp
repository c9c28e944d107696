#include "agent/rgb_renderer.hpp"

#include "media/draw/darkness.hpp"
#include "media/draw/parts.hpp"
#include "media/draw/render.hpp"
#include "media/draw/viewfinder.hpp"
#include "media/small/pack_rgb.hpp"

namespace whipcrack {

RgbRenderer::RgbRenderer(const Pack& pack, int width, int height) : pack_(&pack), small_(pack, width, height) {
    for (int group = 0; const int depth : TerrainByDepth::depths) layers_.at(depth).terrain_group = group++;
}

void RgbRenderer::draw(const World& world, std::uint8_t* bytes) {
    if (small_.width() == screen_width && small_.height() == screen_height) {
        render(world, *pack_, full_);
        return pack_rgb(full_.pixels.data(), screen_width, screen_height, screen_width, bytes);
    }
    if (world.in_level() && world.player.present && !world.screens.paused) {
        draw_level(world);
    } else {
        render(world, *pack_, full_);
        small_.paint_whole(full_);
    }
    small_.write_rgb(bytes);
}

void RgbRenderer::draw_level(const World& world) {
    const RoomLayout& layout = pack_->rooms[static_cast<std::size_t>(world.room)];
    Canvas canvas(*pack_, small_);
    canvas.look_from(world.view.x, world.view.y);
    draw_backdrop(canvas, world, layout);
    draw_things(canvas, world);
    canvas.look_from(0, 0);
    if (shows_darkness(world)) darken(world);
    if (world.screens.shows_hud) draw_hud(canvas, world);
    if (world.player.dead || world.screens.message.frames > 0) draw_captions(canvas, world, {key_names(world.keys)});
}

void RgbRenderer::draw_things(Canvas& canvas, const World& world) {
    const Box seen = world.view.box();
    TerrainByDepth blocks(world.entities.terrain(), seen);
    const Viewfinder finder(seen);
    for (const Decal& it : world.decals)
        if (finder.may_show(it)) layers_.at(it.depth).decals.push_back(&it);
    for (const Slot slot : world.entities.awake())
        if (const Entity& it = world.entities[slot]; finder.may_show(it))
            layers_.at(it.sorted_depth).actors.push_back({it.rank, &it});

    small_.lay_grid(-(seen.left & (cell_size - 1)), -(seen.top & (cell_size - 1)));
    layers_.drain([&](const DepthLayers::Layer& layer) {
        for (const DepthLayers::Actor& actor : layer.actors) draw_entity(canvas, world, *actor.entity);
        if (layer.terrain_group >= 0)
            draw_blocks(canvas, world.view, blocks.at(static_cast<std::size_t>(layer.terrain_group)));
        for (const Decal* const decal : layer.decals) canvas.decal(*decal);
    });
}

void RgbRenderer::draw_blocks(Canvas& canvas, const View& view, std::span<const TerrainByDepth::Block> blocks) {
    for (blocks = small_.paint_cells(blocks); !blocks.empty(); blocks = small_.paint_cells(blocks.subspan(1))) {
        const TerrainByDepth::Block& odd = blocks.front();
        canvas.sprite(odd.sprite, 0, ((view.x >> 4) + odd.column) * cell_size, ((view.y >> 4) + odd.row) * cell_size);
    }
}

/// A pixel is lit if its middle is.
void RgbRenderer::darken(const World& world) {
    const int width = small_.width();
    const int height = small_.height();
    const double across = static_cast<double>(width) / View::width;
    const double down = static_cast<double>(height) / View::height;
    lit_.assign(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) + 3, 0);
    for (const LitDisc& disc : lit_discs(world)) {
        const double x = (disc.x - world.view.x).raw();
        const double y = (disc.y - world.view.y).raw();
        const double radius = disc.radius.raw();
        const int bottom = std::min(height, rounded((y + radius) * down));
        for (int line = std::max(0, rounded((y - radius) * down)); line < bottom; ++line) {
            const double away = ((line + 0.5) / down) - y;
            const double half = std::sqrt(std::max(0.0, (radius * radius) - (away * away)));
            const int first = std::max(0, rounded((x - half) * across));
            const int end = std::min(width, rounded((x + half) * across));
            if (first < end) std::fill_n(lit_.begin() + (line * width) + first, end - first, 255);
        }
    }
    small_.light_only(lit_, colour_of_light(world));
}

}  // namespace whipcrack
