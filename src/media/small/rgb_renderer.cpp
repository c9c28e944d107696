#include "media/small/rgb_renderer.hpp"

#include "media/draw/darkness.hpp"
#include "media/draw/parts.hpp"
#include "media/draw/render.hpp"
#include "media/small/pack_rgb.hpp"

namespace whipcrack {
namespace {

/// What lies at one depth is drawn in this order.
enum class Stratum : std::uint8_t { Actors, Terrain, Decals };

/// Sorts deepest first.
std::uint64_t turn_to_draw(int depth, Stratum stratum, std::size_t index) {
    const auto nearness = static_cast<std::uint64_t>(std::int64_t{std::numeric_limits<int>::max()} - depth);
    return (nearness << 32) | (std::uint64_t{static_cast<std::uint8_t>(stratum)} << 16) | index;
}

/// The blocks in view by depth, of which terrain has only a few. That spares sorting them.
class TerrainByDepth {
public:
    /// Its place is counted from the first cell in view.
    struct Block {
        Sprite sprite;
        std::uint8_t column;
        std::uint8_t row;
    };

    TerrainByDepth(const Terrain& terrain, const Box& seen) {
        const Cells::Span cells = Cells::span_of(seen);
        for (int y = cells.top; y <= cells.bottom; ++y)
            terrain.each_in_waking_cells(y, cells.columns, [&](int x, const Body& block) {
                groups_[group_of[index_of(block.kind)]].push_back({block.sprite,
                                                                   static_cast<std::uint8_t>(x - (seen.left >> 4)),
                                                                   static_cast<std::uint8_t>(y - (seen.top >> 4))});
            });
    }

    static constexpr std::size_t most_depths = 4;
    static constexpr auto depths = [] {
        std::array<int, most_depths> found{};
        for (const KindInfo& kind : kind_table)
            if ((kind.flags & kind_flag::terrain) != 0)
                *std::ranges::find_if(found, [&](int depth) { return depth == 0 || depth == kind.depth; }) = kind.depth;
        return found;
    }();

    [[nodiscard]] const auto& at(std::size_t group) const { return groups_[group]; }

private:
    static constexpr auto group_of = [] {
        std::array<std::uint8_t, kind_count> groups{};
        for (std::size_t kind = 0; kind < kind_count; ++kind)
            groups[kind] =
                static_cast<std::uint8_t>(std::ranges::find(depths, kind_table[kind].depth) - depths.begin());
        return groups;
    }();

    std::array<FixedVector<Block, Terrain::capacity>, most_depths> groups_;
};

/// Indexed by Sprite.
constexpr auto is_one_cell = [] {
    std::array<bool, most_sprites> table{};
    for (std::size_t index = 0; index < sprite_count; ++index) {
        const SpriteInfo& it = sprite_table[index];
        table[index] = it.width == cell_size && it.height == cell_size && it.origin_x == 0 && it.origin_y == 0;
    }
    return table;
}();

/// Whether any of it can be on the screen, with what it wears or trails.
bool may_show(const Entity& entity, const Box& seen) {
    const Pose& pose = entity.drawn;
    if (pose.sprite == Sprite::None) return false;
    const SpriteInfo& size = info(pose.sprite);
    const int reach = std::max(size.width, size.height) + (entity.kind == Kind::Megamouth ? 64 : 8);
    return pose.at_x >= static_cast<float>(seen.left - reach) &&
           pose.at_x < static_cast<float>(seen.right + reach + 1) &&
           pose.at_y >= static_cast<float>(seen.top - reach) && pose.at_y < static_cast<float>(seen.bottom + reach + 1);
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
    const auto& awake = world.entities.awake();
    const TerrainByDepth blocks(world.entities.terrain(), seen);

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
    for (std::size_t index = 0; index < awake.size(); ++index)
        if (const Entity& it = world.entities[awake[index]]; may_show(it, seen))
            actors_.push_back(turn_to_draw(it.sorted_depth, Stratum::Actors, index));
    std::ranges::sort(scenery_);
    if (!std::ranges::is_sorted(actors_)) std::ranges::sort(actors_);
    order_.resize(scenery_.size() + actors_.size());
    std::ranges::merge(scenery_, actors_, order_.begin());

    for (const std::uint64_t turn : order_) {
        const std::size_t index = turn & 0xFFFF;
        const auto stratum = static_cast<Stratum>((turn >> 16) & 0xFF);
        if (stratum == Stratum::Decals) canvas.decal(world.decals[index]);
        else if (stratum == Stratum::Actors) draw_entity(canvas, world, world.entities[awake[index]]);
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
