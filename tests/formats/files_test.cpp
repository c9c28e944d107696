#include "storage/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>

#include "platform/system.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr SizeLimit test_limit{"a test", 1};

TEST(Files, SayWhyTheyCannotBeUsed) {
    const Scratch scratch;
    const auto reading = [](const std::string& file) { return complaint_of([&] { read_file(file, test_limit); }); };
    const auto writing = [](const std::string& file) { return complaint_of([&] { write_file(file, ""); }); };
    EXPECT_TRUE(has_text(reading(scratch.path("no.txt")), "no.txt: cannot read: No such"));
    EXPECT_TRUE(has_text(reading(scratch.folder().string()), "Is a directory"));
    EXPECT_TRUE(has_text(writing(scratch.path("no/a.txt")), "a.txt: cannot write: No such"));
    EXPECT_TRUE(has_text(writing(scratch.folder().string()), "Is a directory"));
}

TEST(Files, NamesMayHaveAnyLettersAndBytesStayAsTheyAre) {
    const Scratch scratch;
    const std::string bytes("a\nb\r\n\x1A\0c", 8);
    const std::string file = scratch.write("café 洞窟/🐍.txt", "old");
    write_file(file, bytes);
    EXPECT_EQ(read_file(file, test_limit), bytes);
    EXPECT_EQ(files_under(scratch.folder()), (std::map<std::string, std::string>{{"café 洞窟/🐍.txt", bytes}}));
}

TEST(Files, ANameThatWindowsForbidsIsRefusedThere) {
    if (!platform::is_windows) GTEST_SKIP() << "other systems allow these names";
    const Scratch scratch;
    for (const char* name : {"CON", "aux.lvl", "what?.lvl"})
        EXPECT_TRUE(has_text(complaint_of([&] { write_file(scratch.path(name), "x"); }), "does not allow that name"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.folder()));
    EXPECT_EQ(complaint_of([] { write_file("NUL", "x"); }), "accepted");
}

TEST(Files, ANewFileNeverReplacesAnother) {
    const Scratch scratch;
    EXPECT_TRUE(write_new_file(scratch.path("a"), "first"));
    EXPECT_FALSE(write_new_file(scratch.path("a"), "second"));
    EXPECT_EQ(files_under(scratch.folder()), (std::map<std::string, std::string>{{"a", "first"}}));
}

TEST(Files, AGrowingFileIsWholeAfterEveryChange) {
    const Scratch scratch;
    GrowingFile file(scratch.write("a", "something older and longer"), "a ", "end 1");
    EXPECT_EQ(scratch.read("a"), "a end 1");
    file.append("b ", "end 2");
    EXPECT_EQ(read_file(scratch.path("a"), test_limit), "a b end 2");
}

TEST(Files, AReaderSeesOneWholeVersionWhileOthersWrite) {
    const Scratch scratch;
    const std::array versions{std::string(30'000, 'a'), std::string(50'000, 'b')};
    const std::string file = scratch.write("a", versions[0]);
    std::atomic<int> writers = 2;
    const auto keep_writing = [&](const std::string& version) {
        for (int round = 0; round < 15; ++round)
            EXPECT_EQ(complaint_of([&] { write_file(file, version); }), "accepted");
        --writers;
    };
    std::array threads{std::thread(keep_writing, versions[0]), std::thread(keep_writing, versions[1])};
    for (; writers > 0; std::this_thread::sleep_for(std::chrono::milliseconds(1)))
        EXPECT_EQ(std::ranges::count(versions, read_file(file, test_limit)), 1);
    for (std::thread& thread : threads) thread.join();
    EXPECT_EQ(files_under(scratch.folder()).size(), 1U);
}

}  // namespace
}  // namespace whipcrack
