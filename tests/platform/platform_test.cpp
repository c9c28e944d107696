#include <gtest/gtest.h>

#include "platform/draft.hpp"
#include "platform/file.hpp"
#include "platform/file_lock.hpp"
#include "platform/system.hpp"
#include "support/scratch.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

TEST(Platform, VariablesHoldAnyText) {
    const std::string text = "洞窟 café " + std::string(1000, 'x');
    platform::set_environment("WHIPCRACK_TEST_TEXT", text);
    EXPECT_EQ(platform::environment("WHIPCRACK_TEST_TEXT"), text);
    platform::set_environment("WHIPCRACK_TEST_TEXT", std::nullopt);
    EXPECT_EQ(platform::environment("WHIPCRACK_TEST_TEXT"), std::nullopt);
}

TEST(Platform, APathReadsAndGivesUtf8) {
    const fs::path path = std::string("café 洞窟 🐍");
    EXPECT_TRUE(path.u8string() == u8"café 洞窟 🐍");
    EXPECT_EQ(path.string(), "café 洞窟 🐍");
}

TEST(Platform, KnowsTheProgramsFolderAndTheDate) {
    EXPECT_TRUE(fs::equivalent(platform::program_folder().value(), WHIPCRACK_BINARY_DIR "/tests"));
    const std::tm date = platform::utc_time(1'251'829'800);
    EXPECT_EQ(std::tuple(date.tm_year, date.tm_mon, date.tm_mday, date.tm_hour), std::tuple(109, 8, 1, 18));
}

TEST(Platform, KnowsTheNamesThatWindowsKeeps) {
    for (const char* name : {"CON", "con.lvl", "Aux .tar.gz", "NUL.", "com7.txt", "LPT1"})
        EXPECT_TRUE(platform::is_reserved_name(name)) << name;
    for (const char* name : {"", "CONE.lvl", "my.con", "COM", "COM10", "洞窟"})
        EXPECT_FALSE(platform::is_reserved_name(name)) << name;
}

TEST(Platform, ALockShutsOutOthersWhileItLastsHoweverThePathIsSpelt) {
    const Scratch scratch;
    scratch.write("洞窟/save.txt", "");
    std::optional<platform::FileLock> first(scratch.path("洞窟"));
    platform::FileLock second(scratch.path("洞窟/../洞窟/"));
    EXPECT_TRUE(first->try_lock());
    EXPECT_FALSE(second.try_lock_for(std::chrono::milliseconds(3)));
    EXPECT_TRUE(platform::FileLock(scratch.path("洞窟/save.txt")).try_lock());
    first.reset();
    EXPECT_TRUE(second.try_lock());
    EXPECT_THROW(platform::FileLock(scratch.path("absent")), std::system_error);
}

TEST(Platform, ADraftLeavesNothingUnlessItIsCommitted) {
    const Scratch scratch;
    {
        const platform::Draft draft(scratch.path("pack"));
        EXPECT_TRUE(platform::Draft::is_draft(draft.path()));
        fs::create_directories(draft.path() / "sounds");
        platform::File(draft.path() / "sounds/a", platform::File::Mode::Create).write("a");
    }
    EXPECT_TRUE(fs::is_empty(scratch.folder()));
    const platform::Draft draft(scratch.write("file", "old"));
    platform::File(draft.path(), platform::File::Mode::Create).write("new");
    EXPECT_EQ(scratch.read("file"), "old");
    draft.commit();
    EXPECT_EQ(scratch.read("file"), "new");
}

TEST(Platform, AFileThatIsBeingWrittenCanBeReadAndRenamed) {
    const Scratch scratch;
    const platform::File file(scratch.path("run"), platform::File::Mode::Create);
    file.write("one\n");
    platform::rename(scratch.path("run"), scratch.path("kept"));
    file.write("two\n");
    EXPECT_EQ(scratch.read("kept"), "one\ntwo\n");
}

}  // namespace
}  // namespace whipcrack
