// Thirty steps a second, whatever the display does.
#pragma once

#include <algorithm>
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

    /// How much of the time from the last step to the next has passed.
    double part_of_step(Clock::time_point now) const {
        return std::clamp(1 - (std::chrono::duration<double>(next_ - now) / period), 0.0, 1.0);
    }

private:
    static constexpr Clock::duration period = Clock::duration(std::chrono::seconds(1)) / frames_per_second;

    Clock::time_point next_;
};

}  // namespace whipcrack
