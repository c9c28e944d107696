#include "storage/folder_writer.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "support/scratch.hpp"

namespace whipcrack {
namespace {

using Tree = std::map<std::string, std::string>;

const std::vector<PackFile> new_pack{{"pack.json", "new"}, {"sounds/a.wav", "new a"}};

TEST(FolderWriter, ReplacesOrKeepsTheOldFiles) {
    const Scratch scratch;
    for (const char* name : {"pack.json", "sounds/b.wav", "stale.png", "mine/メモ.txt"})
        scratch.write(std::string("洞窟/") + name, "old");
    write_folder(scratch.path("洞窟"), new_pack, OldFiles::Keep, [](const auto& name) { return name == "stale.png"; });
    EXPECT_EQ(files_under(scratch.folder()), (Tree{{"洞窟/pack.json", "new"},
                                                   {"洞窟/sounds/a.wav", "new a"},
                                                   {"洞窟/sounds/b.wav", "old"},
                                                   {"洞窟/mine/メモ.txt", "old"}}));
    write_folder(scratch.path("洞窟/"), new_pack, OldFiles::Replace);
    EXPECT_EQ(files_under(scratch.folder()), (Tree{{"洞窟/pack.json", "new"}, {"洞窟/sounds/a.wav", "new a"}}));
}

TEST(FolderWriter, SettlesWhatAKillBetweenTwoRenamesLeft) {
    const Scratch scratch;
    scratch.write(".whipcrack-old-before/pack.json", "old");
    scratch.write(".whipcrack-1.tmp/pack.json", "half");
    scratch.write(".whipcrack-old-after/pack.json", "old");
    scratch.write("after/pack.json", "new");
    finish_replacing(scratch.folder());
    EXPECT_EQ(files_under(scratch.folder()), (Tree{{"before/pack.json", "old"}, {"after/pack.json", "new"}}));
}

TEST(FolderWriter, KeepsFilesOfAFolderThatAKillLeftAside) {
    const Scratch scratch;
    scratch.write(".whipcrack-old-pack/mine.txt", "mine");
    write_folder(scratch.path("pack"), new_pack, OldFiles::Keep);
    EXPECT_EQ(files_under(scratch.folder()),
              (Tree{{"pack/pack.json", "new"}, {"pack/sounds/a.wav", "new a"}, {"pack/mine.txt", "mine"}}));
}

TEST(FolderWriter, TwoWritersAtOnceLoseNothing) {
    const Scratch scratch;
    std::atomic<int> count = 0;
    const auto add_files = [&] {
        for (int round = 0; round < 10; ++round) {
            const std::vector<PackFile> file{{std::to_string(count++), "x"}};
            write_folder(scratch.path("pack"), file, OldFiles::Keep);
        }
    };
    std::thread other(add_files);
    add_files();
    other.join();
    EXPECT_EQ(files_under(scratch.folder()).size(), 20U);
}

}  // namespace
}  // namespace whipcrack
