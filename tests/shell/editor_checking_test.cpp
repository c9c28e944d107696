#include "shell/editor_desk.hpp"

namespace whipcrack {
namespace {

TEST_F(EditorDesk, ShowsAWayThroughALevelThatCanBeFinished) {
    edit_sample();
    choose({"CAN IT BE FINISHED?"});
    ASSERT_NE(shell->run(), nullptr);
    key(key::end);
    EXPECT_EQ(run().tape().splits().all().size(), 1U);
}

TEST_F(EditorDesk, AnExitsTargetIsChosenFromTheSavedLevels) {
    scratch.write("data/levels/deep.lvl", sample_level());
    edit_sample();
    go_to({36, 30});
    choose({"EDIT", "LEAD THE EXIT TO A LEVEL", "DEEP"});
    EXPECT_EQ(level().door_labels.back(), "DEEP");
}

}  // namespace
}  // namespace whipcrack
