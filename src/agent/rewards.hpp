// What an episode's frames are worth. docs/python.md says what each term counts.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/store/cells.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {

struct Rewards {
    double exit = 0;
    double depth = 0;
    double progress = 0;
    double money = 0;
    double kill = 0;
    double damsel = 0;
    double damage = 0;
    double death = 0;
    double frame = 0;
    double achievement = 0;
};

class Scorer {
public:
    /// Counts from here on. Call it again in each new level.
    void begin(const World& world, const Rewards& weights);
    /// The worth of the frame just played.
    double score(const World& world, const Rewards& weights);

    /// How many rows of tiles the player has gone down since `begin`, at the most.
    [[nodiscard]] int depth() const { return best_.row - first_row_; }

    /// To the nearest exit, for each cell.
    using Distances = std::array<std::array<std::uint16_t, Cells::side>, Cells::side>;

private:
    struct Standing {
        int row = 0;
        int distance = 0;
        std::int64_t money = 0;
        int kills = 0;
        int damsels = 0;
        int life = 0;
        bool has_ankh = false;
    };

    [[nodiscard]] Standing standing_in(const World& world) const;

    std::shared_ptr<const Distances> distances_;  ///< Null unless progress is rewarded.
    Standing best_;                               ///< The row and the distance are records; the rest is as it last was.
    int first_row_ = 0;
};

}  // namespace whipcrack::agent
