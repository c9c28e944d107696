#include "shell/frame_pacer.hpp"

#include <gtest/gtest.h>

namespace whipcrack {
namespace {

using namespace std::chrono_literals;

TEST(FramePacer, GivesThirtyStepsASecondAtAnyDisplayRate) {
    for (const int hertz : {15, 24, 30, 50, 59, 60, 75, 144, 360}) {
        const FramePacer::Clock::time_point began;
        FramePacer pacer(began);
        EXPECT_EQ(pacer.take_due_steps(began), 1);
        int steps = 0;
        for (int refresh = 1; refresh <= 600 * hertz; ++refresh)
            steps += pacer.take_due_steps(began + refresh * 1'000'000'000ns / hertz);
        EXPECT_EQ(steps, 600 * 30) << hertz;
    }
}

TEST(FramePacer, DoesNotRaceAfterAStall) {
    const FramePacer::Clock::time_point began;
    FramePacer pacer(began);
    EXPECT_EQ(pacer.take_due_steps(began + 10s), 1);
    EXPECT_EQ(pacer.take_due_steps(began + 10s + 30ms), 0);
    EXPECT_EQ(pacer.take_due_steps(began + 10s + 34ms), 1);
}

}  // namespace
}  // namespace whipcrack
