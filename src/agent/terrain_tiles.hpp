#pragma once

#include <optional>

#include "agent/appearance.hpp"
#include "agent/symbols.hpp"

namespace whipcrack::agent {

template <class Value>
using ViewGrid = std::array<std::array<Value, tile_columns>, tile_rows>;

template <class Value>
consteval ViewGrid<Value> grid_of(Value value) {
    ViewGrid<Value> grid;
    for (auto& row : grid) row.fill(value);
    return grid;
}

/// The terrain in view, which is mostly the same as on the frame before. It is for one run: another needs a new one.
class TerrainTiles {
public:
    const ViewGrid<Tile>& in(const World& world);

private:
    struct Circumstances {
        int first_column;
        int first_row;
        std::uint32_t edits;

        bool operator==(const Circumstances&) const = default;
    };

    std::optional<Circumstances> kept_for_;
    ViewGrid<Tile> tiles_{};
};

}  // namespace whipcrack::agent
