// What the editor opens, saves, pastes and recovers, and that it loses nothing on the way.

#include "shell/editor_desk.hpp"

namespace whipcrack {

namespace {

namespace fs = std::filesystem;

class EditorFiles : public EditorDesk {
protected:
    /// Opens the sample, and puts a snake in its corner.
    void change_sample() {
        edit_sample();
        add_snake();
    }
    void add_snake() {
        go_to({0, 0});
        choose({"TILE", "MONSTERS", "SNAKE"});
        key(key::space);
    }
    static std::string with_snake() { return "n" + sample_level().substr(1); }
    std::string cave() const { return scratch.read("data/levels/cave.lvl"); }
    void crash() {
        tick(15);
        start_again();
    }
    std::size_t recovery_files() const { return files_in("recovery").size(); }
};

TEST_F(EditorFiles, EverySharedLevelOpensAndSavesByteForByte) {
    if (!fs::exists(WHIPCRACK_SHARED_DIR "/levels")) GTEST_SKIP() << "there is no ../shared";
    edit();
    int count = 0;
    for (const auto& entry : fs::directory_iterator(WHIPCRACK_SHARED_DIR "/levels")) {
        ASSERT_TRUE(shell->open_file(entry.path()));
        chord('S', true, true);
        key(key::enter);
        EXPECT_EQ(scratch.read("data/levels/" + entry.path().filename().string()), contents_of(entry.path()));
        ++count;
    }
    EXPECT_GE(count, 10);
}

TEST_F(EditorFiles, ALevelThatDoesNotExistYetIsMadeByTheFirstSave) {
    edit(scratch.path("new/first.lvl"));
    place('@', 1, 1);
    EXPECT_FALSE(fs::exists(scratch.path("new")));
    click_button("SAVE");
    EXPECT_EQ(shell->message(), "SAVED first.lvl, BUT IT HAS NO EXIT");
    EXPECT_EQ(host.offered, scratch.path("new/first.lvl"));
    EXPECT_TRUE(scratch.read("new/first.lvl").ends_with("0\r\nANONYMOUS\r\nCAVE\r\n4\r\n4\r\n4\r\nNONE\r\n1\r\n\r\n0"));
    place('X', 1, 1);
    choose({"SAVE AS, IN THE SAME FOLDER"});
    answer("second");
    EXPECT_EQ(shell->message(), "SAVED second.lvl, BUT IT HAS NO ENTRANCE");
    EXPECT_EQ(host.offered, scratch.path("new/second.lvl"));
}

TEST_F(EditorFiles, ABrokenFileIsRefusedAndATextIsNeverSavedOver) {
    const std::string broken = scratch.write("broken.lvl", "Z" + sample_level().substr(1));
    EXPECT_TRUE(has_text(complaint_of([&] { edit(broken); }), "broken.lvl:1:1: unknown tile"));
    EXPECT_TRUE(has_text(complaint_of([&] { edit(scratch.path("cave")); }), "must end in .lvl"));
    edit(scratch.write("post.txt", "My level\n\n" + sample_level()));
    add_snake();
    shell->open_file(broken);
    EXPECT_TRUE(has_text(shell->message(), "broken.lvl:1:1"));
    chord('S');
    answer("cave");
    EXPECT_EQ(cave(), with_snake() + "\r\n\r\nMy level");
    EXPECT_EQ(scratch.read("post.txt"), "My level\n\n" + sample_level());
}

TEST_F(EditorFiles, ANameStaysInsideTheFolder) {
    edit();
    chord('S');
    for (const char* name : {"../out", "a/b", "a\\b", "..", "", ".lvl", "none", "what?", "con"}) {
        shell->say("");
        answer(name);
        EXPECT_TRUE(has_text(shell->message(), "name")) << name;
    }
    EXPECT_EQ(host.offered, "");
    answer("Caf\xC3\xA9 2.LVL");
    EXPECT_EQ(host.offered, scratch.path("data/levels/caf\xC3\xA9 2.lvl"));
}

TEST_F(EditorFiles, ItAsksBeforeItReplacesWhatItDidNotRead) {
    scratch.write("data/levels/OTHER.lvl", "precious");
    change_sample();
    choose({"SAVE AS"});
    answer("other");
    look_later("editor-replace");
    choose({"NO, KEEP IT"});
    EXPECT_EQ(scratch.read("data/levels/OTHER.lvl"), "precious");
    key(key::enter);
    choose({"YES, REPLACE IT"});
    EXPECT_EQ(scratch.read("data/levels/OTHER.lvl"), with_snake());
    EXPECT_EQ(cave(), sample_level());

    scratch.write("data/levels/OTHER.lvl", "changed elsewhere");
    chord('S');
    EXPECT_TRUE(offers("YES, REPLACE IT"));
    EXPECT_EQ(scratch.read("data/levels/OTHER.lvl"), "changed elsewhere");
}

TEST_F(EditorFiles, AllThatWouldDropChangesAsksFirst) {
    const std::string other = scratch.write("data/levels/other.lvl", sample_level("ELSEWHERE"));
    change_sample();
    const std::vector<std::function<void()>> ways{
        [&] { choose({"LEAVE THE EDITOR"}); }, [&] { chord('N'); },
        [&] { choose({"OPEN", "other"}); },    [&] { shell->open_file(other); },
        [&] { paste(sample_level()); },        [&] { shell->quit(); }};
    for (const auto& way : ways) {
        way();
        ASSERT_TRUE(offers("DROP THEM"));
        look_later("editor-unsaved");
        choose({"CANCEL"});
        leave_menus();
        EXPECT_EQ(format_level(level()), with_snake());
    }
    choose({"OPEN", "other", "DROP THEM"});
    EXPECT_EQ(level().next_level, "ELSEWHERE");
    EXPECT_EQ(cave(), sample_level());
    chord('N');
    EXPECT_EQ(level(), editor::blank_level());
}

TEST_F(EditorFiles, ADoubleClickDoesNotAnswerAQuestion) {
    change_sample();
    hand = Hand::Mouse;
    choose({"NEW LEVEL", "DROP THEM"});
    ASSERT_TRUE(offers("DROP THEM"));
    tick(10);
    choose({"DROP THEM"});
    EXPECT_EQ(level(), editor::blank_level());
}

TEST_F(EditorFiles, ClosingTheWindowInATestRunCanSaveANewLevelFirst) {
    edit();
    paste(sample_level());
    key(key::function(2));
    shell->quit();
    shell->quit();
    choose({"SAVE THEM"});
    answer("cave");
    EXPECT_TRUE(shell->is_over());
    EXPECT_EQ(cave(), sample_level());
}

TEST_F(EditorFiles, AFailedSaveLosesNothingAndDoesNotLeave) {
    change_sample();
    fs::remove(scratch.path("data/levels/cave.lvl"));
    scratch.write("data/levels/cave.lvl/in the way", "");
    shell->quit();
    choose({"SAVE THEM"});
    EXPECT_TRUE(has_text(shell->message(), "cave.lvl: cannot write"));
    ASSERT_TRUE(offers("DROP THEM"));
    EXPECT_EQ(host.offered, "");
    crash();
    edit();
    choose({"RECOVER THEM"});
    EXPECT_EQ(format_level(level()), with_snake());
}

TEST_F(EditorFiles, AWholeLevelGoesOutAndComesBackAsText) {
    edit();
    for (const auto& [way, text] : ways_of_saving(sample_level())) {
        paste(text);
        EXPECT_EQ(format_level(level()), sample_level()) << way;
        chord('Z');
    }
    paste(replace_all(sample_level("\xE2\x82\xAC"), "\r\n", " \n  "));
    chord('C');
    EXPECT_TRUE(has_text(host.copied, "\n\xE2\x82\xAC\n"));
    paste("Look!\n1" + sample_grid());
    EXPECT_TRUE(has_text(shell->message(), "the pasted text:2:41: row 1 is 41 tiles wide"));
    look("editor-bad-paste");
    EXPECT_EQ(format_level(level()), sample_level("\x80"));
}

TEST_F(EditorFiles, ACrashLosesNothingEvenUnderAMenu) {
    change_sample();
    choose({"LEVEL DETAILS", "NEXT LEVEL"});
    answer("deeper");
    crash();
    edit(scratch.path("data/levels/cave.lvl"));
    look("editor-recover");
    choose({"RECOVER THEM"});
    start_again();  // and again, before it could write a copy of its own
    edit();
    choose({"RECOVER THEM"});
    tick(15);
    EXPECT_EQ(recovery_files(), 1U);
    chord('S');
    EXPECT_EQ(cave(), "n" + sample_level("DEEPER").substr(1));
    tick(15);
    EXPECT_EQ(recovery_files(), 0U);
    chord('Z');
    EXPECT_EQ(format_level(level()), sample_level());
}

TEST_F(EditorFiles, ChangesThatArePutOffOutlastNewWorkOnTheSameLevel) {
    change_sample();
    crash();
    edit(scratch.path("data/levels/another.lvl"));
    EXPECT_FALSE(shell->top().is_menu());
    choose({"OPEN"});
    look("editor-open");
    leave_menus();
    shell->open_file(scratch.path("data/levels/cave.lvl"));
    choose({"KEEP THEM FOR LATER"});
    key('X');
    tick(15);
    EXPECT_EQ(recovery_files(), 2U);
    chord('S');
    choose({"OPEN", "cave", "RECOVER THEM"});
    EXPECT_EQ(format_level(level()), with_snake());
    chord('S');
    EXPECT_TRUE(offers("YES, REPLACE IT")) << "the file is newer than these changes";
}

TEST_F(EditorFiles, ChangesThatTheUserDropsOrDeletesAreNotOfferedAgain) {
    change_sample();
    crash();
    edit();
    choose({"DELETE THEM"});
    add_snake();
    tick(15);
    EXPECT_EQ(recovery_files(), 1U);
    key('D');
    key(key::space);
    shell->quit();
    choose({"DROP THEM"});
    EXPECT_TRUE(shell->is_over());
    tick();
    EXPECT_EQ(recovery_files(), 0U);
}

TEST_F(EditorFiles, TheCopyOfAnOpenEditorIsNotOfferedToAnotherAndComesBackIfRemoved) {
    change_sample();
    const editor::Recovery another(*shell);
    const std::vector<std::function<void()>> ways{[] {},
                                                  [&] {
                                                      key(key::right);
                                                      key(key::space);
                                                  },
                                                  [&] { fs::remove_all(scratch.path("data/recovery")); }};
    for (const auto& way : ways) {
        way();
        tick(15);
        EXPECT_EQ(recovery_files(), 1U);
        EXPECT_TRUE(another.leftovers().empty());
    }
    start_again();
    edit();
    choose({"RECOVER THEM"});
    EXPECT_EQ(row(0, 2), "nn");
}

TEST_F(EditorFiles, ALevelOpensThoughItsFileIsGoneByTheAnswer) {
    for (const char* name : {"post.txt", "other.lvl"}) {
        change_sample();
        shell->open_file(scratch.write(name, sample_level("ELSEWHERE")));
        fs::remove(scratch.path(name));
        choose({"DROP THEM"});
        EXPECT_EQ(level().next_level, "ELSEWHERE") << name;
    }
}

TEST_F(EditorFiles, ShiftAndNStartsANewLevel) {
    edit_sample();
    key('N');
    EXPECT_NE(level(), editor::blank_level());
    chord('N', false, true);
    EXPECT_EQ(level(), editor::blank_level());
}

TEST_F(EditorFiles, ARecoveryFileOfVersionOneIsReadAndOthersAreNamedAndKept) {
    const std::string body = "\nfile \"levels/cave.lvl\"\nhash 0\n" + with_snake();
    for (const auto& [text, cause] : {std::pair{"whipcrack-recovery 2" + body, "needs a newer Whipcrack"},
                                      {"whipcrack-recovery 1\nfile \"", "damaged"},
                                      {"whipcrack-recovery 1" + body.substr(0, 200), "old.txt:8: the file ends"},
                                      {"", "does not start with"}}) {
        scratch.write("data/recovery/old.txt", text);
        EXPECT_TRUE(has_text(editor::Recovery(*shell).leftovers().at(0).problem, cause));
        edit();
        look("editor-unreadable");
        EXPECT_FALSE(offers("RECOVER THEM"));
        choose({"KEEP THEM FOR LATER"});
        choose({"LEAVE THE EDITOR"});
        EXPECT_EQ(recovery_files(), 1U);
    }
    scratch.write("data/recovery/old.txt", "whipcrack-recovery 1" + body);
    edit();
    choose({"RECOVER THEM"});
    chord('S');
    EXPECT_EQ(cave(), with_snake());
}

TEST_F(EditorFiles, ItSaysSoIfItCannotKeepACopy) {
    scratch.write("data/recovery", "in the way");
    change_sample();
    tick(15);
    EXPECT_TRUE(has_text(shell->message(), "a crash would lose your changes"));

    shell.emplace(host, std::nullopt, Pack(shell->pack()));
    change_sample();
    EXPECT_TRUE(has_text(shell->message(), "A CRASH WOULD LOSE YOUR CHANGES"));
    chord('S');
    EXPECT_EQ(cave(), with_snake());
}

}  // namespace

}  // namespace whipcrack
