// What the symbolic observation is made from: the cells that the view touches, and the things in them.
#pragma once

#include <vector>

#include "agent/appearance.hpp"
#include "agent/entity_rows.hpp"
#include "agent/scenery_stamp.hpp"
#include "agent/symbols.hpp"

namespace whipcrack::agent {

/// Enough for any level that is not built to break it, and small enough for a thread's stack.
using Sightings = FixedVector<Sighting, 4096>;

class TileGrid {
public:
    static constexpr std::size_t size = std::size_t{tile_rows} * tile_columns;
    using Tiles = std::array<Tile, size>;

    static std::size_t place_of(int column, int row) { return static_cast<unsigned>((row * tile_columns) + column); }
    static Box area_of(const View& view);

    /// Starts afresh, with the terrain.
    void lay(const World& world);
    // Each in the area becomes a tile, or one of the `things`, or neither.
    void look_at_the_resting(const Entities& entities, const Box& area, Sightings& things);
    void look_at_the_lively(const Entities& entities, const Box& area, Sightings& things);
    /// Those whose middles are in an area of the grid and are not covered, and Olmec if any of him is there.
    void keep_those_in_sight(Sightings& things, const Box& area, const Entities& entities) const;

    [[nodiscard]] const Tiles& tiles() const { return tiles_; }

    bool operator==(const TileGrid&) const = default;

private:
    void look_at(const Entity& entity, FourInts corners, bool is_there, Sightings& things);
    void look_at_the_unusual(const Entity& entity, const Box& box, Sightings& things);
    void put(int room_x, int room_y, Tile tile, int depth);

    int left_ = 0;
    int top_ = 0;
    Tiles tiles_{};
    std::array<std::int16_t, size> cover_{};  ///< The depth of what fills each cell, behind which things are hidden.
};

/// The grid with only terrain and what rests. It is for one run: another needs a new one.
class Scenery {
public:
    void look_at(const World& world);

    [[nodiscard]] const TileGrid& grid() const { return grid_; }
    [[nodiscard]] std::span<const Sighting> things() const { return things_; }

private:
    void look_afresh(const World& world);
    [[nodiscard]] bool is_as_if_fresh(const World& world) const;

    std::optional<SceneryStamp> stamp_;
    std::vector<Sighting> things_;
    TileGrid grid_;
    std::optional<SceneryStamp> terrain_stamp_;
    TileGrid terrain_;
};

}  // namespace whipcrack::agent
