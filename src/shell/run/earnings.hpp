// What a game has earned. The rules write some of it down only later, and the player may be gone by then.
#pragma once

#include <optional>

#include "game/world/statistics.hpp"
#include "session/session.hpp"

namespace whipcrack {

/// From the last door to the end of the credits.
constexpr bool is_ending(Room room) {
    return (room >= Room::Vault && room <= Room::Finale) || room == Room::DayCredits;
}

/// Each figure is what the rules will come to, so nothing is counted again when they do.
class Earnings {
public:
    /// Call it after each frame.
    void note(const Session& session);

    /// With a win whose ending is still showing, and gifts to the Tunnel Man.
    [[nodiscard]] const HighScores& scores() const { return scores_; }
    /// With the level of a death that is still showing.
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }

private:
    HighScores scores_{};
    Statistics statistics_;
    std::optional<HighScores> after_ending_;
};

}  // namespace whipcrack
