// A run's files hold only the levels that it loaded or showed.
#include <random>

#include "formats/replay/snapshot.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/slots.hpp"
#include "shell/run_desk.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

using Names = std::vector<std::string>;

class PrivateLevels : public RunDesk {
protected:
    /// The list's first page has a to j. The first leads to z.
    void add_three_pages() {
        for (char letter = 'a'; letter <= 'z'; ++letter) add_level({letter}, letter == 'a' ? "Z" : "NONE");
    }
    static Names secrets_in(const std::string& text) {
        constexpr std::string_view sign = "SECRET OF ";
        Names names;
        for (auto at = text.find(sign); at != std::string::npos; at = text.find(sign, at + 1))
            names.push_back(text.substr(at + sign.size(), 1));
        return names;
    }
    void expect_all_files_to_hold(std::string_view letters) {
        Names wanted;
        for (const char letter : letters) wanted.push_back({letter});
        save_slot(*shell);
        save_replay(*shell);
        Names files{scratch.path("run.txt"), slot_file(*shell).string(), host.offered.string()};
        for (const auto& file : files_in("recordings"))
            if (last_digest_of(file) == digest()) files.push_back(file.string());
        EXPECT_GT(files.size(), 3U);
        for (const std::string& file : files) {
            EXPECT_EQ(secrets_in(contents_of(file)), wanted) << file;
            EXPECT_EQ(last_digest_of(file), digest()) << file;
            EXPECT_FALSE(has_text(contents_of(file), scratch.folder().filename().string())) << file;
        }
        expect_files_to_hold_the_run();
    }
    std::string level_name() { return std::string(world().custom.name.view()); }
};

TEST_F(PrivateLevels, AreAddedAsTheyAreUsedAndGoWithAnAbandonedBranch) {
    add_three_pages();
    record(title_plan());
    expect_all_files_to_hold("");
    tap(f3);
    expect_all_files_to_hold("abcdefghij");
    load_by_name("X");
    expect_all_files_to_hold("abcdefghijx");
    key(key::backspace, 10);
    run().step(1);
    expect_all_files_to_hold("");
}

TEST_F(PrivateLevels, StayOutOfARunInTheCaves) {
    add_three_pages();
    record(level_plan());
    expect_all_files_to_hold("");
    key('T');
    key('S');
    EXPECT_EQ(read_replay(host.offered).files, GameFiles{});
}

TEST_F(PrivateLevels, LeaveAGrowingRecordingExactOnEveryFrame) {
    add_three_pages();
    record(title_plan());
    std::mt19937 random(4);
    constexpr auto keys = std::to_array<Button>({f3, key::down, key::up, 'Y', key::enter, key::escape, key::erase});
    for (int count = 0; count < 60; ++count) {
        const Button button = count == 0 ? f3 : keys[random() % keys.size()];
        if (count % 15 == 14) run().game().seek(frame() - 9);
        // The page itself would end this practice at the title.
        key_down(button);
        run().game().tick();
        key_up(button);
        ASSERT_EQ(last_digest_of(scratch.path("run.txt")), digest()) << count;
        run().game().tick();
    }
    expect_files_to_hold_the_run();
}

TEST_F(PrivateLevels, AreAllInReachOfASlot) {
    add_three_pages();
    shell->play(title_plan());
    tick(5);
    tap(f3);
    key(f5);
    const std::string saved = digests_of(run().tape().so_far());
    add_level("0");
    start_again();
    record(level_plan());
    key(f9);
    tap(key::down);
    EXPECT_EQ(world().screens.menu.names[0].view(), "K");
    load_by_name("A");
    walk_to_the_tally();
    leave_the_tally();
    EXPECT_EQ(level_name(), "Z");
    EXPECT_TRUE(scratch.read("run.digest").starts_with(saved)) << "the new level would have changed the first page";
    expect_all_files_to_hold("abcdefghijklmnopqrstz");
}

TEST_F(PrivateLevels, AreInReachOfAReplayThatIsTakenOver) {
    shell->play(title_plan());
    tick(5);
    save_replay(*shell);
    add_level("a");
    shell->open_file(host.offered);
    key(key::end);
    key('T');
    tap(key::left);
    tap(f3);
    load_by_name("A");
    EXPECT_EQ(level_name(), "A");
}

TEST_F(PrivateLevels, ThatAnotherProgramSavesAreInReachAtTheTitle) {
    shell->play(title_plan());
    shell->look_back();
    tick(5);
    EXPECT_EQ(run().game().setup().seed, 5) << "with no change, the game goes on";
    add_level("a");
    shell->look_back();
    tick(5);
    tap(f3);
    load_by_name("A");
    EXPECT_EQ(level_name(), "A");
}

TEST_F(PrivateLevels, DoNotJoinAListThatWasSeenEmpty) {
    shell->play(title_plan());
    tick(5);
    tap(f3);
    key(f5);
    add_level("a");
    key(f9);
    tap(key::left);
    EXPECT_EQ(run().tape().so_far().files, GameFiles{});
}

TEST_F(PrivateLevels, OfAChainFromAnotherFolderAreInReachOfItsSlotAndItsRestarts) {
    add_level("b", "NONE", "elsewhere/");
    play_custom_level(*shell, add_level("a", "B", "elsewhere/"), RunPlan::Purpose::Practice);
    tick(10);
    key(f5);
    EXPECT_EQ(secrets_in(scratch.read("data/slots/1.txt")), Names{"a"});
    for (const auto& leaps : std::vector<std::vector<Button>>{{f9, f9}, {f9, f7}, {f9, f8}}) {
        for (const Button leap : leaps) key(leap);
        walk_to_the_tally();
        leave_the_tally();
        EXPECT_EQ(level_name(), "B");
    }
}

TEST_F(PrivateLevels, OfAChainFromAnotherFolderAreInReachOfItsSlotOnAnotherDay) {
    add_level("c", "NONE", "elsewhere/");
    add_level("b", "C", "elsewhere/");
    play_custom_level(*shell, add_level("a", "B", "elsewhere/"), RunPlan::Purpose::Practice);
    tick(10);
    for (int day = 0; day < 2; ++day) {
        key(f5);
        start_again();
        play();
        key(f9);
    }
    for (const char* const next : {"B", "C"}) {
        walk_to_the_tally();
        leave_the_tally();
        EXPECT_EQ(level_name(), next);
    }
    play();
    key(f5);
    EXPECT_EQ(secrets_in(scratch.read("data/slots/1.earlier-1.ahead.txt")), (Names{"a", "b", "c"}));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("data/slots/1.ahead.txt")));
}

TEST_F(PrivateLevels, AreDroppedFromAnOlderSlotWhenItIsSavedAgain) {
    add_three_pages();
    record(level_plan());
    scratch.write("data/slots/1.txt", format_snapshot(run().tape().replay()));
    key(f9);
    tap(key::left);
    expect_all_files_to_hold("");
}

}  // namespace
}  // namespace whipcrack
