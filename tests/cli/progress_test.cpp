// `whipcrack progress`, and what `play` does with the data folder before its window opens.
#include <gtest/gtest.h>

#include "formats/save/save.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

using Command = std::vector<std::string>;

class Progress : public testing::Test {
protected:
    Outcome progress(Command arguments = {}) const {
        arguments.insert(arguments.begin(), {"progress", "--data", scratch.path("data")});
        return run_whipcrack(arguments);
    }

    /// It stops where it would open the window.
    Outcome play(Command arguments = {}) const {
        arguments.insert(arguments.begin(),
                         {"env", "SDL_VIDEODRIVER=none", program_path, "play", "--data", scratch.path("data")});
        return run_command(arguments);
    }

    Scratch scratch;
    std::string keys = "87\r\n83\r\n65\r\n68\r\n32\r\n74\r\n75\r\n16\r\n81\r\n69\r\n70\r\n80";
};

TEST_F(Progress, PrintsANewPlayersSaveAndWritesNothing) {
    const Outcome outcome = progress();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, format_save({}));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("data")));
    EXPECT_TRUE(has_text(progress({"--help"}).out, "Examples:\n  whipcrack progress"));
}

TEST_F(Progress, FindsTheDataFolder) {
    const auto said_with = [](Command command) {
        command.insert(command.begin(),
                       {"env", "-u", "HOME", "-u", "APPDATA", "-u", "XDG_DATA_HOME", "-u", "WHIPCRACK_DATA_DIR"});
        command.insert(command.end(), {program_path, "progress"});
        return run_command(command).err;
    };
    const std::string home = (platform::is_windows ? "APPDATA=" : "HOME=") + scratch.path("家");
    const std::string xdg = "XDG_DATA_HOME=" + scratch.path("xdg");
    const std::string usual = scratch.path(platform::is_windows ? "家/whipcrack/save.txt"
                                           : platform::is_macos ? "家/Library/Application Support/whipcrack/save.txt"
                                                                : "家/.local/share/whipcrack/save.txt");
    const bool follows_xdg = !platform::is_windows && !platform::is_macos;
    EXPECT_TRUE(has_text(said_with({home}), usual));
    EXPECT_TRUE(has_text(said_with({home, "XDG_DATA_HOME=relative", "WHIPCRACK_DATA_DIR="}), usual));
    EXPECT_TRUE(has_text(said_with({home, xdg}), follows_xdg ? scratch.path("xdg/whipcrack/save.txt") : usual));
    EXPECT_TRUE(has_text(said_with({xdg, "WHIPCRACK_DATA_DIR=" + scratch.path("own")}), scratch.path("own/save.txt")));
    EXPECT_TRUE(has_text(said_with({}), "--data DIR"));
}

TEST_F(Progress, ImportsOnceAndKeepsWhatItReplaces) {
    const std::string old = "whipcrack-save 1\nscores.money 500  # mine\nend\n";
    scratch.write("data/save.txt", old);
    scratch.write("game/KEYS.CFG", keys);
    EXPECT_TRUE(has_text(progress({"--import", scratch.path("game")}).out, "save.replaced-1.txt"));
    EXPECT_EQ(scratch.read("data/save.replaced-1.txt"), old);
    const Save save = parse_save(progress().out, "printed");
    EXPECT_EQ(save.records.money, 500);
    EXPECT_EQ(save.keys[0], 'W');

    EXPECT_TRUE(has_text(progress({"--import", scratch.path("game")}).out, "already in the save"));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("data/save.replaced-2.txt")));
}

TEST_F(Progress, OneBrokenFileStopsTheWholeImport) {
    scratch.write("game/keys.cfg", keys);
    scratch.write("game/gamepad.cfg", "1\n2\nthree\n");
    const Outcome outcome = progress({"--import", scratch.path("game")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "gamepad.cfg:3: "));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("data")));
}

TEST_F(Progress, ADamagedSaveIsReportedAndOnlyPlayMovesIt) {
    const std::string damaged = "whipcrack-save 1\nscores.money lots\nend\n";
    scratch.write("data/save.txt", damaged);
    const Outcome outcome = progress();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "save.txt:2: "));
    play({"--replay", scratch.write("run.txt", "start level 1\nframes 1\n")});
    EXPECT_EQ(scratch.read("data/save.txt"), damaged);
    EXPECT_TRUE(has_text(play().err, "save.damaged-1.txt"));
    EXPECT_EQ(scratch.read("data/save.damaged-1.txt"), damaged);
}

TEST_F(Progress, ANewerSaveIsLeftAlone) {
    scratch.write("data/save.txt", "whipcrack-save 2\n");
    for (const Outcome& outcome : {progress(), progress({"--import", scratch.write("keys.cfg", keys)}), play()})
        EXPECT_TRUE(has_text(outcome.err, "needs a newer Whipcrack"));
    EXPECT_EQ(scratch.read("data/save.txt"), "whipcrack-save 2\n");
}

TEST_F(Progress, PlayNamesBrokenLevelsAndRecordsOverNothingOfTheUsers) {
    const std::string level = scratch.write("data/levels/broken.lvl", replace_all(sample_level(), "@", "Q"));
    EXPECT_TRUE(has_text(play().err, "broken.lvl:31:4: unknown tile 'Q'"));
    EXPECT_TRUE(has_text(play({"--record", level}).err, "write elsewhere"));
    EXPECT_TRUE(has_text(play({"--record", scratch.path("data/save.txt")}).err, "your saved progress"));
}

}  // namespace
}  // namespace whipcrack
