#include "media/draw/render.hpp"

#include <tuple>
#include <vector>

#include "media/draw/darkness.hpp"
#include "media/draw/parts.hpp"

namespace whipcrack {
namespace {

struct Drawable {
    int depth;
    std::uint32_t index;  ///< Breaks ties.
    std::uint64_t stamp;
    const Body* body;
    const Decal* decal;

    /// Deepest first. A decal goes over the things at its own depth.
    bool operator<(const Drawable& other) const {
        return std::tie(other.depth, stamp, index) < std::tie(depth, other.stamp, other.index);
    }
};

constexpr std::size_t cells_on_screen = std::size_t{(View::width / cell_size) + 1} * ((View::height / cell_size) + 1);

using Drawables = std::vector<Drawable>;

void add(Drawables& all, int depth, const Body* body, const Decal* decal) {
    all.push_back({depth, static_cast<std::uint32_t>(all.size()), body != nullptr ? body->stamp : ~std::uint64_t{0},
                   body, decal});
}

void gather(const World& world, Drawables& all) {
    const View& view = world.view;
    const Box seen{view.x, view.y, view.x + View::width - 1, view.y + View::height - 1};
    const bool paused = world.screens.paused;
    for (const Slot slot : paused ? world.entities.asleep() : world.entities.awake()) {
        const Entity& entity = world.entities[slot];
        if (entity.drawn.sprite != Sprite::None) add(all, entity.sorted_depth, &entity, nullptr);
    }
    const Terrain& terrain = world.entities.terrain();
    const Cells::Span cells = Cells::span_of(seen);
    for (int y = cells.top; y <= cells.bottom; ++y)
        terrain.each_in_row(y, cells.columns, [&](Slot slot) {
            if (paused || !terrain[slot].asleep) add(all, info(terrain[slot].kind).depth, &terrain[slot], nullptr);
        });
    for (const Decal& decal : world.decals)
        if (overlap(seen, {decal.x, decal.y, decal.x + decal.width, decal.y + decal.height}))
            add(all, decal.depth, nullptr, &decal);
}

void gather_whole_room(const World& world, Drawables& all) {
    for (const auto* list : {&world.entities.awake(), &world.entities.asleep()})
        for (const Slot slot : *list)
            if (const Entity& entity = world.entities[slot]; !entity.destroyed)
                add(all, entity.depth, &entity, nullptr);
    for (const Body& block : world.entities.terrain().all())
        if (!block.destroyed) add(all, info(block.kind).depth, &block, nullptr);
    for (const Decal& decal : world.decals) add(all, decal.depth, nullptr, &decal);
}

/// A sleeper has no pose of its own.
Entity woken(Entity sleeper) {
    sleeper.asleep = false;
    sleeper.strike_pose();
    return sleeper;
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
    Drawables all;
    all.reserve(world.entities.awake().size() + cells_on_screen);
    (whole ? gather_whole_room : gather)(world, all);
    std::ranges::sort(all, std::less{});
    for (const Drawable& it : all) {
        if (it.decal != nullptr) canvas.decal(*it.decal);
        else if (it.body->is_terrain) canvas.sprite(it.body->sprite, 0, it.body->x, it.body->y);
        else if (whole && it.body->asleep) draw_entity(canvas, world, woken(static_cast<const Entity&>(*it.body)));
        else draw_entity(canvas, world, static_cast<const Entity&>(*it.body));
    }
    canvas.look_from(0, 0);
}

const Entity* find_awake(const World& world, Kind family) {
    for (const Slot slot : world.entities.awake())
        if (world.entities[slot].is(family) && world.entities[slot].active()) return &world.entities[slot];
    return nullptr;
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
    if (playing && world.screens.shows_hud) draw_hud(canvas, world);
    draw_captions(canvas, world, names);
}

}  // namespace whipcrack
