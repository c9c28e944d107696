// The blocks in view by depth, of which terrain has only a few. That spares sorting them.
#pragma once

#include "catalog/kind.hpp"
#include "engine/store/terrain.hpp"

namespace whipcrack {

class TerrainByDepth {
public:
    /// Its place is counted from the first cell in view.
    struct Block {
        Sprite sprite;
        std::uint8_t column;
        std::uint8_t row;
        BlockNumber number;
    };
    using Blocks = FixedVector<Block, Terrain::capacity>;

    static constexpr std::size_t most_depths = 4;
    /// Deepest first.
    static constexpr auto depths = [] {
        std::array<int, most_depths> found{};
        for (const KindInfo& kind : kind_table)
            if ((kind.flags & kind_flag::terrain) != 0)
                *std::ranges::find_if(found, [&](int depth) { return depth == 0 || depth == kind.depth; }) = kind.depth;
        std::ranges::sort(found, std::greater{});
        return found;
    }();

    /// It has those in the cells that have any awake.
    TerrainByDepth(const Terrain& terrain, const Box& seen) {
        const Cells::Span cells = Cells::span_of(seen);
        const int left = seen.left >> 4;
        for (int y = cells.top, row = y - (seen.top >> 4); y <= cells.bottom; ++y, ++row)
            terrain.each_in_waking_cells(y, cells.columns, [&](int x, const Body& block) {
                groups_[group_of[index_of(block.kind)]].push_back({block.sprite, static_cast<std::uint8_t>(x - left),
                                                                   static_cast<std::uint8_t>(row),
                                                                   terrain.number_of(block)});
            });
    }

    [[nodiscard]] Blocks& at(std::size_t group) { return groups_[group]; }

private:
    static constexpr auto group_of = [] {
        std::array<std::uint8_t, kind_count> groups{};
        for (std::size_t kind = 0; kind < kind_count; ++kind)
            groups[kind] =
                static_cast<std::uint8_t>(std::ranges::find(depths, kind_table[kind].depth) - depths.begin());
        return groups;
    }();

    std::array<Blocks, most_depths> groups_;
};

/// Indexed by Sprite.
inline constexpr auto is_one_cell = [] {
    std::array<bool, most_sprites> table{};
    for (std::size_t index = 0; index < sprite_count; ++index) {
        const SpriteInfo& it = sprite_table[index];
        table[index] = it.width == cell_size && it.height == cell_size && it.origin_x == 0 && it.origin_y == 0;
    }
    return table;
}();

}  // namespace whipcrack
