// A guess at how far each tile is from the way out. It only guides the search: the World says what is possible.
#pragma once

#include <cstdint>
#include <vector>

#include "search/chart.hpp"

namespace whipcrack::search {

/// In tiles of level walking. Climbing, digging and danger count for more.
class Distances {
public:
    explicit Distances(const Chart& chart);

    [[nodiscard]] int from(int tile) const { return steps_[static_cast<std::size_t>(tile)].distance; }
    /// The neighbour that is on the way. A goal's is itself.
    [[nodiscard]] int after(int tile) const { return tile + steps_[static_cast<std::size_t>(tile)].onward; }
    [[nodiscard]] bool is_wall(int tile) const { return steps_[static_cast<std::size_t>(tile)].wall; }

private:
    struct Step {
        std::int16_t distance = 30'000;
        std::int8_t onward = 0;
        bool wall = false;
    };
    std::vector<Step> steps_;
};

}  // namespace whipcrack::search
