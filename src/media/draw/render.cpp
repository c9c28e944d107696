#include "media/draw/render.hpp"

#include <tuple>
#include <vector>

#include "media/draw/darkness.hpp"
#include "media/draw/parts.hpp"
#include "media/draw/terrain_by_depth.hpp"
#include "media/draw/viewfinder.hpp"
#include "media/hud/hud.hpp"

namespace whipcrack {
namespace {

struct Drawable {
    int depth;
    std::uint32_t index;  ///< Breaks ties.
    std::uint64_t rank;
    const Body* body;
    const Decal* decal;

    /// Deepest first. A decal goes over the things at its own depth.
    bool operator<(const Drawable& other) const {
        return depth != other.depth ? depth > other.depth
               : rank != other.rank ? rank < other.rank
                                    : index < other.index;
    }
};

using Drawables = std::vector<Drawable>;

void add(Drawables& all, int depth, const Body* body, const Decal* decal) {
    all.push_back(
        {depth, static_cast<std::uint32_t>(all.size()), body != nullptr ? body->rank : ~std::uint64_t{0}, body, decal});
}

/// Blocks of one cell cannot overlap but in their own, so they are left out, unless all sleeps in a pause.
void gather(const World& world, TerrainByDepth& tiles, Drawables& all) {
    const Box seen = world.view.box();
    const Terrain& terrain = world.entities.terrain();
    const Viewfinder finder(seen);
    const auto add_if_shown = [&](const Entity& entity) {
        if (finder.may_show(entity)) add(all, entity.sorted_depth, &entity, nullptr);
    };
    const auto add_block = [&](BlockNumber block) {
        add(all, info(terrain[block].kind).depth, &terrain[block], nullptr);
    };
    if (world.screens.paused) {
        world.entities.each_anywhere(add_if_shown);
        const Cells::Span cells = Cells::span_of(seen);
        for (int y = cells.top; y <= cells.bottom; ++y) terrain.each_in_row(y, cells.columns, add_block);
    } else {
        for (const Slot slot : world.entities.awake()) add_if_shown(world.entities[slot]);
    }
    for (std::size_t group = 0; group < TerrainByDepth::most_depths; ++group)
        tiles.at(group).erase_if([&](const TerrainByDepth::Block& block) {
            if (terrain[block.number].asleep) return true;
            if (!is_one_cell[index_of(block.sprite)]) add_block(block.number);
            return !is_one_cell[index_of(block.sprite)];
        });
    for (const Decal& decal : world.decals)
        if (finder.may_show(decal)) add(all, decal.depth, nullptr, &decal);
}

void gather_whole_room(const World& world, Drawables& all) {
    world.entities.each_anywhere([&](const Entity& entity) { add(all, entity.depth, &entity, nullptr); });
    for (const Body& block : world.entities.terrain().all())
        if (!block.destroyed) add(all, info(block.kind).depth, &block, nullptr);
    for (const Decal& decal : world.decals) add(all, decal.depth, nullptr, &decal);
}

/// A sleeper has no pose of its own.
Berth woken(const Entity& sleeper) {
    Berth copy(sleeper);
    copy.entity().asleep = false;
    copy.entity().strike_pose();
    return copy;
}

void draw(Canvas& canvas, const World& world, const Drawable& it) {
    if (it.decal != nullptr) canvas.decal(*it.decal);
    else if (it.body->is_terrain) canvas.sprite(it.body->sprite, 0, it.body->x, it.body->y);
    else draw_entity(canvas, world, static_cast<const Entity&>(*it.body));
}

void draw_whole_room(Canvas& canvas, const World& world) {
    Drawables all;
    gather_whole_room(world, all);
    std::ranges::sort(all, std::less{});
    for (const Drawable& it : all)
        if (it.body != nullptr && it.body->asleep && !it.body->is_terrain)
            draw_entity(canvas, world, woken(static_cast<const Entity&>(*it.body)).entity());
        else draw(canvas, world, it);
}

void draw_view(Canvas& canvas, const World& world) {
    const Terrain& terrain = world.entities.terrain();
    TerrainByDepth tiles(terrain, world.view.box());
    Drawables all;
    all.reserve(256);
    gather(world, tiles, all);
    std::ranges::sort(all, std::less{});
    auto next = all.begin();
    for (std::size_t group = 0; group < TerrainByDepth::most_depths; ++group) {
        const auto draw_tiles_before = [&, left = world.view.x & -cell_size,
                                        top = world.view.y & -cell_size](Rank rank) {
            tiles.at(group).erase_if([&](const TerrainByDepth::Block& block) {
                if (terrain[block.number].rank >= rank) return false;
                canvas.tile(block.sprite, left + (block.column * cell_size), top + (block.row * cell_size));
                return true;
            });
        };
        for (const int depth = TerrainByDepth::depths[group]; next != all.end() && next->depth >= depth; ++next) {
            if (next->depth == depth) draw_tiles_before(next->rank);
            draw(canvas, world, *next);
        }
        draw_tiles_before(~Rank{0});
    }
    for (; next != all.end(); ++next) draw(canvas, world, *next);
}

}  // namespace

void draw_backdrop(Canvas& canvas, const World& world, const RoomLayout& layout) {
    if (layout.layers.empty()) canvas.fill(layout.colour);
    for (bool is_first = true; Backdrop layer : layout.layers) {
        layer.background = shown_for(world, layer.background);
        if (std::exchange(is_first, false)) canvas.fill_behind(layer, layout.colour, layout.width, layout.height);
        else canvas.layer(layer, layout.width, layout.height);
    }
}

void draw_room(Canvas& canvas, const World& world, const RoomLayout& layout, Extent extent) {
    const bool whole = extent == Extent::WholeRoom;
    if (!whole) canvas.look_from(world.view.x, world.view.y);
    draw_backdrop(canvas, world, layout);
    (whole ? draw_whole_room : draw_view)(canvas, world);
    canvas.look_from(0, 0);
}

const Entity* find_awake(const World& world, Kind family) {
    const Entity* first = nullptr;
    for (const Slot slot : world.entities.awake())
        if (const Entity& it = world.entities[slot];
            it.is(family) && it.active() && (first == nullptr || world.entities.is_before(it, *first)))
            first = &it;
    return first;
}

void render(const World& world, const Pack& pack, Picture& screen) {
    render(world, pack, screen, {key_names(world.keys)});
}

void render(const World& world, const Pack& pack, Picture& screen, const ControlNames& names) {
    screen.width = screen_width;
    screen.height = screen_height;
    screen.pixels.resize(std::size_t{screen_width} * screen_height);
    Canvas canvas(pack, screen);
    draw_room(canvas, world, pack.rooms[static_cast<std::size_t>(world.room)], Extent::View);
    if (world.screens.paused) return draw_pause(canvas, world, names);
    const bool playing = world.in_level() && world.player.present;
    if (shows_darkness(world)) draw_darkness(world, screen);
    if (playing && world.screens.shows_hud) draw_hud(canvas, hud_of(world));
    draw_captions(canvas, world, names);
}

}  // namespace whipcrack
