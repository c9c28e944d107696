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

TEST_F(EditorDesk, AnExitLeadsToALevelOfAnyNameAndOnlyAMissingOneIsToldOf) {
    edit_sample();
    go_to({36, 30});
    for (const auto& [name, label] : {std::pair<std::string, std::string>{"my cave", "MY CAVE"},
                                      {"no#1", "NO#1"},
                                      {"caf\xC3\xA9", "CAF\xC3\xA9"},
                                      {"100%25", "100%25"}}) {
        const std::filesystem::path file = scratch.write("data/levels/" + name + ".lvl", sample_level());
        choose({"EDIT", "LEAD THE EXIT TO A LEVEL", label});
        chord('S');
        EXPECT_EQ(shell->message(), "SAVED cave.lvl");
        EXPECT_EQ(read_level_chain(scratch.path("data/levels/cave.lvl")).sources.back(), file);
        std::filesystem::remove(file);
        chord('S');
        EXPECT_TRUE(has_text(shell->message(), "AN EXIT TO " + label + ", WHICH IS NOT"));
    }
}

TEST_F(EditorDesk, ALevelThatNoLabelCanNameIsNotOfferedAsATarget) {
    for (const std::string name : {"none", " deep"}) scratch.write("data/levels/" + name + ".lvl", sample_level());
    edit_sample();
    go_to({36, 30});
    choose({"EDIT", "LEAD THE EXIT TO A LEVEL"});
    EXPECT_TRUE(offers("CAVE"));
    EXPECT_FALSE(offers("NONE") || offers(" DEEP"));
}

}  // namespace
}  // namespace whipcrack
