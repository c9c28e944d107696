// A speedrun's timer. It counts frames, where the game's own clock runs slow and stops between levels.
#pragma once

#include <string>
#include <vector>

#include "content/rooms.hpp"
#include "session/conduct.hpp"

namespace whipcrack {

struct World;

/// One of the rooms between two levels.
constexpr bool is_tally(Room room) { return room >= Room::MinesTally && room <= Room::TempleTally; }

class Splits {
public:
    struct Split {
        int level = 0;
        int frames = 0;        ///< From the run's start to that level's exit.
        int milliseconds = 0;  ///< The same, by the game's own clock.
    };

    /// Call it at the start and after each frame.
    void note(const World& world, int frame);

    [[nodiscard]] bool has_begun() const { return begun_; }
    /// The frame on which the run's first level appeared.
    [[nodiscard]] int start() const { return start_; }
    [[nodiscard]] int frames() const { return frames_; }
    [[nodiscard]] int milliseconds() const { return milliseconds_; }
    [[nodiscard]] bool is_running() const { return running_; }
    [[nodiscard]] bool is_won() const { return won_; }
    /// The level that it is in, or was last in.
    [[nodiscard]] int level() const { return level_; }
    /// The frame on which that level appeared.
    [[nodiscard]] int level_start() const { return level_start_; }
    [[nodiscard]] const Conduct& conduct() const { return conduct_; }
    [[nodiscard]] const std::vector<Split>& all() const { return splits_; }

private:
    bool begun_ = false;
    bool running_ = false;
    bool won_ = false;
    bool was_in_level_ = false;
    int start_ = -1;
    int frames_ = 0;
    int milliseconds_ = 0;
    int level_ = 0;
    int level_start_ = -1;
    Conduct conduct_;
    std::vector<Split> splits_;
};

/// Such as 1:05.33.
std::string clock_text(int frames);
/// The same for the game's own clock.
std::string game_clock_text(int milliseconds);

}  // namespace whipcrack
