#pragma once

#include "base/fixed_vector.hpp"
#include "engine/store/cells.hpp"

namespace whipcrack {

using BlockNumber = std::uint16_t;
inline constexpr BlockNumber no_block = 0xFFFF;

/// A block for each cell of a level. It grows as rows are written, so that a copy skips those below the room.
class BlockGrid {
public:
    static constexpr int width = 43;  ///< A level's border runs one column past its room.

    void clear() { rows_.clear(); }

    [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }

    /// For a row that has been written.
    [[nodiscard]] BlockNumber at(int x, int y) const {
        return rows_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
    }

    BlockNumber& place(int x, int y) {
        const auto row = static_cast<std::size_t>(y);
        while (rows_.size() <= row) rows_.push_back({}).fill(no_block);
        return rows_[row][static_cast<std::size_t>(x)];
    }

    [[nodiscard]] const auto& rows() const { return rows_; }

private:
    FixedVector<std::array<BlockNumber, width>, Cells::side> rows_;
};

}  // namespace whipcrack
