// A guess at how far each tile is from the way out. It only guides the search: the World says what is possible.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace whipcrack {

struct World;

/// A level as tiles, with all that its distances depend on.
struct Chart {
    enum Mark : std::uint8_t {
        Wall = 1,
        Hard = 2,
        Loose = 4,
        Foothold = 8,
        Water = 16,
        Lava = 32,
        Spikes = 64,
        Goal = 128
    };
    static constexpr int side = 64;

    explicit Chart(const World& world);

    /// The tile under a point, or the nearest one.
    static int tile_at(int x, int y);
    [[nodiscard]] bool has(int tile, int mark) const { return (marks[static_cast<std::size_t>(tile)] & mark) != 0; }
    [[nodiscard]] bool has_goal() const;
    [[nodiscard]] std::uint64_t hash() const;

    std::array<std::uint8_t, std::size_t{side} * side> marks{};
    int columns;
    int rows;
    bool has_bombs;
    bool has_ropes;
    /// While Olmec lives there is no door. He is the goal then, and this much is still to do on reaching him.
    int beyond_goal = 0;
};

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

}  // namespace whipcrack
