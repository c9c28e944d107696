#include "media/small/rgb_renderer.hpp"

#include "media/draw/darkness.hpp"
#include "media/draw/parts.hpp"
#include "media/draw/render.hpp"
#include "media/draw/terrain_by_depth.hpp"
#include "media/small/pack_rgb.hpp"

namespace whipcrack {
namespace {

/// What lies at one depth is drawn in this order.
enum class Stratum : std::uint8_t { Actors, Terrain, Decals };

/// Sorts deepest first.
std::uint64_t turn_to_draw(int depth, Stratum stratum, std::size_t index) {
    const auto nearness = static_cast<std::uint64_t>(std::int64_t{std::numeric_limits<int>::max()} - depth);
    return (nearness << 32) | (std::uint64_t{static_cast<std::uint8_t>(stratum)} << 24) | index;
}

}  // namespace

RgbRenderer::RgbRenderer(const Pack& pack, int width, int height) : pack_(&pack), small_(width, height) {}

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
    const View& view = world.view;
    const Box seen{view.x, view.y, view.x + View::width - 1, view.y + View::height - 1};
    TerrainByDepth blocks(world.entities.terrain(), seen);

    small_.lay_grid(-(view.x & (cell_size - 1)), -(view.y & (cell_size - 1)));
    const auto draw_block = [&](TerrainByDepth::Block block) {
        const auto sprite = static_cast<std::size_t>(block.sprite);
        if (is_one_cell[sprite] && !pack_->sprites[sprite].pixels.empty()) [[likely]]
            small_.paint_cell(block.sprite, pack_->sprites[sprite], block.column, block.row);
        else
            canvas.sprite(block.sprite, 0, ((view.x >> 4) + block.column) * cell_size,
                          ((view.y >> 4) + block.row) * cell_size);
    };

    scenery_.clear();
    const Probe in_view(seen);
    for (std::size_t index = 0; const Decal& it : world.decals) {
        if (in_view.meets(FourInts{it.x, it.y, it.x, it.y} + FourInts{0, 0, it.width, it.height}))
            scenery_.push_back(turn_to_draw(it.depth, Stratum::Decals, index));
        ++index;
    }
    for (std::size_t group = 0; group < TerrainByDepth::most_depths; ++group)
        scenery_.push_back(turn_to_draw(TerrainByDepth::depths[group], Stratum::Terrain, group));
    actors_.clear();
    shown_.clear();
    for (const Slot slot : world.entities.awake())
        if (const Entity& it = world.entities[slot]; may_show(it, seen)) shown_.push_back(&it);
    std::ranges::sort(shown_, [](const Entity* one, const Entity* other) {
        return std::pair(other->sorted_depth, one->rank) < std::pair(one->sorted_depth, other->rank);
    });
    for (const Entity* const it : shown_)
        actors_.push_back(turn_to_draw(it->sorted_depth, Stratum::Actors, actors_.size()));
    std::ranges::sort(scenery_);
    order_.resize(scenery_.size() + actors_.size());
    std::ranges::merge(scenery_, actors_, order_.begin());

    for (const std::uint64_t turn : order_) {
        const std::size_t index = turn & 0xFF'FFFF;
        const auto stratum = static_cast<Stratum>((turn >> 24) & 0xFF);
        if (stratum == Stratum::Decals) canvas.decal(world.decals[index]);
        else if (stratum == Stratum::Actors) draw_entity(canvas, world, *shown_[index]);
        else
            for (const TerrainByDepth::Block block : blocks.at(index)) draw_block(block);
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
