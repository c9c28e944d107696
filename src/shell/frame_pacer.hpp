// Thirty steps a second, whatever the display does.
#pragma once

#include <chrono>

#include "game/game.hpp"

namespace whipcrack {

class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// After a longer stall than this many steps, the game resumes where it was instead of racing to catch up.
    static constexpr int most_steps_at_once = 4;

    /// The first step is due at once.
    explicit FramePacer(Clock::time_point now) : next_(now) {}

    /// How many steps to play now.
    int take_due_steps(Clock::time_point now) {
        if (now - next_ >= most_steps_at_once * period) next_ = now;
        int steps = 0;
        for (; next_ <= now; next_ += period) ++steps;
        return steps;
    }

    Clock::time_point next_step() const { return next_; }

private:
    static constexpr Clock::duration period = Clock::duration(std::chrono::seconds(1)) / frames_per_second;

    Clock::time_point next_;
};

}  // namespace whipcrack
