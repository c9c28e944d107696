#include "agent/terrain_tiles.hpp"

#include "game/world/world.hpp"

namespace whipcrack::agent {

const ViewGrid<Tile>& TerrainTiles::in(const World& world) {
    const Terrain& terrain = world.entities.terrain();
    const int left = world.view.x >> 4;
    const int top = world.view.y >> 4;
    const Cells::Span cells = Cells::span_of(
        {left * cell_size, top * cell_size, (left + tile_columns - 1) * cell_size, (top + tile_rows - 1) * cell_size});
    // Just after the view has leapt, some of what it shows is asleep, and is not drawn.
    const auto now =
        terrain.asleep().any_in(cells) ? std::nullopt : std::optional(Circumstances{left, top, terrain.edits()});
    if (now && now == kept_for_) return tiles_;
    kept_for_ = now;
    tiles_ = grid_of(Tile::Empty);
    for (int y = cells.top; y <= cells.bottom; ++y)
        terrain.each_in_waking_cells(y, cells.columns, [&](int x, const Body& block) {
            Tile& tile = tiles_[static_cast<std::size_t>(y - top)][static_cast<std::size_t>(x - left)];
            tile = std::max(tile, tile_of_terrain(block));
        });
    return tiles_;
}

}  // namespace whipcrack::agent
