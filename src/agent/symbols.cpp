#include "agent/symbols.hpp"

#include <cstring>

#include "agent/player_row.hpp"
#include "agent/sight.hpp"
#include "media/draw/darkness.hpp"

namespace whipcrack::agent {
namespace {

bool lights(const LitDisc& disc, int x, int y) {
    return ((disc.x - x) * (disc.x - x)) + ((disc.y - y) * (disc.y - y)) <= disc.radius * disc.radius;
}

/// A tile or a thing is seen if its middle is lit.
[[gnu::noinline]] void hide_the_unlit(const World& world, TileGrid::Tiles& tiles, Sightings& things) {
    const LitDiscs discs = lit_discs(world);
    things.keep_if([&](const Sighting& it) {
        return it.looks_like == Kind::Olmec ||
               std::ranges::any_of(discs, [&](const LitDisc& disc) { return lights(disc, it.x, it.y); });
    });
    const int left = world.view.x >> 4;
    const int top = world.view.y >> 4;
    std::array<bool, TileGrid::size> lit{};
    for (const LitDisc& disc : discs) {
        const Real radius = abs(disc.radius);
        const Box reach = area_between(disc.x - radius, disc.y - radius, disc.x + radius, disc.y + radius);
        const Box cells = intersection(
            {0, 0, tile_columns - 1, tile_rows - 1},
            {(reach.left >> 4) - left, (reach.top >> 4) - top, (reach.right >> 4) - left, (reach.bottom >> 4) - top});
        for (int y = cells.top; y <= cells.bottom; ++y)
            for (int x = cells.left; x <= cells.right; ++x)
                lit[TileGrid::place_of(x, y)] |=
                    lights(disc, ((left + x) * cell_size) + 8, ((top + y) * cell_size) + 8);
    }
    for (std::size_t place = 0; place < tiles.size(); ++place) tiles[place] = lit[place] ? tiles[place] : Tile::Unseen;
}

void hide_what_is_past(const View& view, TileGrid::Tiles& tiles) {
    if (view.x % cell_size == 0)
        for (int row = 0; row < tile_rows; ++row) tiles[TileGrid::place_of(tile_columns - 1, row)] = Tile::Unseen;
    if (view.y % cell_size == 0) std::fill_n(&tiles[TileGrid::place_of(0, tile_rows - 1)], tile_columns, Tile::Unseen);
}

/// The grid and the things have the scenery already.
void observe_level(const World& world, const Symbols& to, TileGrid& grid, Sightings& things) {
    const Entities& entities = world.entities;
    const Box view = world.view.box();
    grid.look_at_the_lively(entities, grown(view, cell_size), things);
    grid.keep_those_in_sight(things, view, entities);

    TileGrid::Tiles tiles = grid.tiles();
    hide_what_is_past(world.view, tiles);
    if (shows_darkness(world)) hide_the_unlit(world, tiles, things);
    std::memcpy(to.tiles, tiles.data(), sizeof tiles);
    write_entities(world, things, to.entities);
    write_player(world, to.player);
}

/// Outside a level an observation is all zeros.
bool is_blank(const World& world) { return !world.in_level() || !world.player.present || world.screens.paused; }

void write_zeros(const Symbols& to) {
    std::fill_n(to.tiles, tile_rows * tile_columns, std::uint8_t{0});
    std::fill_n(to.entities, most_entities * entity_fields, 0.F);
    std::fill_n(to.player, player_fields, 0.F);
}

}  // namespace

void observe_symbols(const World& world, const Symbols& to) {
    if (is_blank(world)) return write_zeros(to);
    TileGrid grid;
    Sightings things;
    grid.lay(world);
    grid.look_at_the_resting(world.entities, grown(world.view.box(), cell_size), things);
    observe_level(world, to, grid, things);
}

void observe_symbols(const World& world, const Symbols& to, Scenery& scenery) {
    if (is_blank(world)) return write_zeros(to);
    scenery.look_at(world);
    TileGrid grid = scenery.grid();
    Sightings things;
    things.resize(scenery.things().size());
    std::ranges::copy(scenery.things(), things.begin());
    observe_level(world, to, grid, things);
}

}  // namespace whipcrack::agent
