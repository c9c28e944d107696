#pragma once

#include "engine/cells.hpp"
#include "engine/entity.hpp"
#include "engine/fixed_vector.hpp"

namespace whipcrack {

/// A slot for each cell. It grows as rows are written, so that a copy skips those below the room.
class SlotGrid {
public:
    void clear() { rows_.clear(); }

    [[nodiscard]] Slot at(int x, int y) const {
        const auto row = static_cast<std::size_t>(y);
        return row < rows_.size() ? rows_[row][static_cast<std::size_t>(x)] : no_slot;
    }

    Slot& place(int x, int y) {
        const auto row = static_cast<std::size_t>(y);
        while (rows_.size() <= row) rows_.push_back({}).fill(no_slot);
        return rows_[row][static_cast<std::size_t>(x)];
    }

private:
    FixedVector<std::array<Slot, Cells::side>, Cells::side> rows_;
};

}  // namespace whipcrack
