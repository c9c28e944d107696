#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/world/world.hpp"

namespace whipcrack::search {

/// Something to get done by going up to a thing, which may move. Only a beam runs errands.
struct Errand {
    Kind target;
    bool (*is_done)(const World&);
    int frames_per_hit_point = 0;  ///< For a monster that must die.
};

/// Where to go in a room. With no tile, that is any way on: an exit, or the door that leads towards a new game.
struct Aim {
    std::optional<int> tile;
    bool is_door = true;
    int least_life = 1;
    const Errand* errand = nullptr;
    bool (*is_spoilt)(const World&) = nullptr;  ///< A way on which this ever holds is no good.

    [[nodiscard]] bool rules_out(const World& world) const {
        return world.run.life < least_life || (is_spoilt != nullptr && is_spoilt(world));
    }
};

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

    Chart(const World& world, const Aim& aim);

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

/// The one under its middle.
inline int tile_of(const Entity& it) {
    const Box box = box_of(it);
    return Chart::tile_at((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

inline int tile_of_player(const World& world) {
    return Chart::tile_at(rounded(world.hero().x), rounded(world.hero().y));
}

inline constexpr int tile_count = Chart::side * Chart::side;
inline constexpr int tile_down = Chart::side;
inline constexpr int tile_up = -Chart::side;

/// For each tile, how many open ones lie between it and something to stand on, hold or swim in.
std::vector<int> heights_of(const Chart& chart);

}  // namespace whipcrack::search
