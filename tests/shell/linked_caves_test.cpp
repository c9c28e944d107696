// Where a link to the caves on the screen leads.
#include "shell/run/linked_caves.hpp"

#include "shell/run_desk.hpp"

namespace whipcrack {
namespace {

using LinkedCaves = RunDesk;

TEST_F(LinkedCaves, EndOnTheFirstFrameOfTheLevelOnTheScreen) {
    Tape tape(shell->pack(), machines_best_run(shell->pack()).value());
    int first_frame = 0;
    int levels = 0;
    while (!tape.at_end()) {
        const bool was_in_caves = tape.world().in_generated_level();
        tape.seek(tape.frame() + 1);
        if (!tape.world().in_generated_level()) continue;
        if (!was_in_caves) {
            first_frame = tape.frame();
            ++levels;
        }
        // Some of these are in an exit's doorway, where the game already counts the next level.
        if (tape.frame() % 13 != 0) continue;
        ASSERT_EQ(way_to_caves(tape).frames, first_frame + 1) << "from frame " << tape.frame();
    }
    EXPECT_GT(levels, 10);
    EXPECT_THROW(way_to_caves(tape), BadInput);
}

TEST_F(LinkedCaves, AreOnlyASeedOnTheLevelThatARunBeganIn) {
    play();
    key(key::backspace, 2);
    tick(5);
    const RunPlan plan = plan_to_go_on_from(way_to_caves(run().tape()));
    EXPECT_EQ(plan.replay.frames, 0);
    EXPECT_FALSE(plan.replay.tools.any());
}

}  // namespace
}  // namespace whipcrack
