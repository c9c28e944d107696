// What differs most between systems: names, line ends, and two copies at once.
#include <gtest/gtest.h>

#include <algorithm>
#include <list>

#include "platform/file_lock.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr const char* short_run = "seed 7\nstart level 1\nframes 5\n";

TEST(Portability, PathsMayHaveSpacesAccentsAndJapanese) {
    const Scratch scratch;
    const std::string replay = scratch.write("café 洞窟/走り ①.txt", short_run);
    const Outcome digest = run_whipcrack({"replay", replay, "--digest"});
    EXPECT_EQ(digest.status, 0) << digest.err;
    EXPECT_EQ(std::ranges::count(digest.out, '\n'), 6);
    EXPECT_EQ(std::ranges::count(digest.out, '\r'), 0);

    EXPECT_EQ(
        run_command({"env", "-C", scratch.path("café 洞窟"), program_path, "clip", "走り ①.txt", "絵.gif"}).status, 0);
    EXPECT_TRUE(scratch.read("café 洞窟/絵.gif").starts_with("GIF89a"));
    EXPECT_EQ(run_whipcrack({"level", scratch.write("レベル.lvl", sample_level())}).out, sample_level());
    EXPECT_TRUE(has_text(run_whipcrack({"replay", scratch.path("ない é.txt")}).err, "ない é.txt: cannot read"));
}

TEST(Portability, ThePackAndTheDataFolderMayHaveJapaneseNames) {
    const Scratch scratch;
    scratch.write("パック/pack.json", R"({"format": 1, "name": "mine"})");
    const auto pack = [&](const std::vector<std::string>& words) {
        std::vector<std::string> command{"env", "WHIPCRACK_DATA_DIR=" + scratch.path("データ é"), program_path, "pack"};
        command.insert(command.end(), words.begin(), words.end());
        return run_command(command);
    };
    EXPECT_EQ(pack({"use", scratch.path("パック")}).status, 0);
    EXPECT_TRUE(has_text(scratch.read("データ é/packs.txt"), "パック"));
    EXPECT_TRUE(has_text(pack({"list"}).out, "パック"));
}

TEST(Portability, ArgumentsArriveAsTheyWereGiven) {
    for (const std::string word : {"a b", R"(a"b)", R"(a b\)", R"(\"a\\" b)", "%PATH% &"})
        EXPECT_TRUE(has_text(run_whipcrack({"replay", word}).err, word + ": cannot read"));
}

TEST(TwoCopies, WritingOneFileBothSucceed) {
    const Scratch scratch;
    const std::string replay = scratch.write("run.txt", short_run);
    const std::vector<std::string> command{program_path, "replay", replay, "--picture", "3", scratch.path("絵.png")};
    ASSERT_EQ(run_command(command).status, 0);
    const auto wanted = files_under(scratch.folder());
    std::list<Process> copies;
    for (int count = 0; count < 4; ++count) copies.emplace_back(command);
    for (Process& copy : copies) EXPECT_EQ(copy.wait().status, 0) << copy.err();
    EXPECT_TRUE(files_under(scratch.folder()) == wanted);
}

TEST(TwoCopies, OneDoesNotTouchTheSaveWhileTheOtherHasItLocked) {
    const Scratch scratch;
    const std::string settings = scratch.write("settings.cfg", "0\r\n1\r\n1\r\n0\r\n4\r\n15\r\n15\r\n");
    std::filesystem::create_directory(scratch.path("データ"));
    const std::vector<std::string> importing{"progress", "--import", settings, "--data", scratch.path("データ")};
    {
        platform::FileLock lock(scratch.path("データ"));
        ASSERT_TRUE(lock.try_lock());
        EXPECT_TRUE(has_text(run_whipcrack(importing).err, "another program has this folder locked"));
        EXPECT_EQ(scratch.read("データ/save.txt"), "");
    }
    EXPECT_EQ(run_whipcrack(importing).status, 0);
    EXPECT_NE(scratch.read("データ/save.txt"), "");
}

}  // namespace
}  // namespace whipcrack
