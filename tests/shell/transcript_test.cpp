// What `--record` and `--digest` hold, and what becomes of the file that was there.
#include "shell/run_desk.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

using RecordOption = RunDesk;

TEST_F(RecordOption, KeepsEachEarlierRunAside) {
    scratch.write("run.txt", "seed 1\n");
    scratch.write("run.earlier-1.txt", "seed 2\n");
    record(level_plan());
    key(key::backspace, 2);
    tick(3);
    EXPECT_EQ(scratch.read("run.earlier-1.txt"), "seed 2\n");
    EXPECT_EQ(scratch.read("run.earlier-2.txt"), "seed 1\n");
    EXPECT_FALSE(std::filesystem::exists(scratch.path("run.earlier-3.txt"))) << "a rewind is the same run";
    expect_files_to_hold_the_run();
}

TEST_F(RecordOption, FollowsASlotFromTheMomentThatItIsLoaded) {
    record(level_plan());
    key(f5);
    key('Z', 20);
    const std::string abandoned = digest();
    key(f9);
    expect_files_to_hold_the_run();
    key(key::left, 30);
    expect_files_to_hold_the_run();
    EXPECT_FALSE(std::filesystem::exists(scratch.path("run.earlier-1.txt")));
    EXPECT_TRUE(some_recording_ends_with(abandoned));
}

TEST_F(RecordOption, FollowsRestartsAndSlotsOfOtherRunsAndKeepsWhatTheyEnd) {
    record(level_plan());
    key(f5);
    int number = 0;
    for (const Button leap : {f7, f8, f9}) {
        key('Z', 20);
        const std::string ended = digest();
        key(leap);
        key(key::right, 5);
        expect_files_to_hold_the_run();
        EXPECT_EQ(last_digest_of(scratch.path("run.earlier-" + std::to_string(++number) + ".txt")), ended);
    }
}

TEST_F(RecordOption, FollowsAnEditAndATakeOver) {
    record(level_plan());
    tick(30);
    key('T');
    for (int count = 0; count < 20; ++count) key(key::left);
    for (int count = 0; count < 4; ++count) key(key::down);
    key(key::enter);
    key(key::end);
    EXPECT_TRUE(has_text(scratch.read("run.txt"), " press "));
    expect_files_to_hold_the_run();
    for (int count = 0; count < 10; ++count) key(key::left);
    key('T');
    const std::string taken_over = digest();
    shell->quit();
    EXPECT_EQ(last_digest_of(scratch.path("run.txt")), taken_over);
}

TEST_F(RecordOption, FollowsAnotherReplayOnlyOnceItIsTakenOver) {
    record(level_plan());
    const std::string first = digest();
    shell->open_file(scratch.write("other.txt", "seed 9\nstart level 2\nframes 50\n"));
    tick(20);
    EXPECT_EQ(last_digest_of(scratch.path("run.txt")), first);
    key('T');
    key(key::left, 5);
    expect_files_to_hold_the_run();
    EXPECT_EQ(last_digest_of(scratch.path("run.earlier-1.txt")), first);
    choose({"CLOSE THIS REPLAY"});
    tick(5);
    expect_files_to_hold_the_run();
}

TEST_F(RecordOption, IsNotPushedOutByAWalkAboutTheTitle) {
    add_level("a");
    record(level_plan());
    const std::string first = digest();
    choose({"NEW GAME", "THE WHOLE GAME"});
    key(key::left, 10);
    EXPECT_EQ(last_digest_of(scratch.path("run.txt")), first);
    tap(f3);
    load_by_name("A");
    expect_files_to_hold_the_run();
    EXPECT_EQ(last_digest_of(scratch.path("run.earlier-1.txt")), first);
}

TEST_F(RecordOption, DoesNotReplaceWhatAnotherCopyHasWrittenSince) {
    record(level_plan());
    platform::rename(scratch.path("run.txt"), scratch.path("set aside.txt"));
    write_file(scratch.path("run.txt"), "seed 1\n");
    key(key::backspace, 2);
    tick();
    EXPECT_EQ(scratch.read("run.earlier-1.txt"), "seed 1\n");
    expect_files_to_hold_the_run();
}

TEST_F(RecordOption, NeverHoldsTheKeyThatOpensTheOriginalsEditor) {
    shell->change_options([](Save& save) { save.keys[static_cast<std::size_t>(Action::Pay)] = f2; });
    record(title_plan());
    const int before = frame();
    key(f2, 5);
    EXPECT_EQ(frame(), before + 5);
    EXPECT_FALSE(shell->top().is_menu());
    expect_files_to_hold_the_run();
}

}  // namespace
}  // namespace whipcrack
