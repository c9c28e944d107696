#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "storage/files.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// While this lasts, no file can grow past a size.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

std::string complaint_on_full_disk(const std::function<void()>& action) {
    const FullDisk full(16);
    return complaint_of(action);
}

auto files_in(const Scratch& scratch) { return std::distance(fs::directory_iterator(scratch.folder()), {}); }

TEST(Files, AnEndlessOneIsRefused) {
    EXPECT_TRUE(has_text(complaint_of([] { read_file("/dev/zero", {"a test", 1}); }), "the limit for a test is 1 MiB"));
}

TEST(Files, WritingKeepsLinksAndPermissions) {
    const Scratch scratch;
    fs::permissions(scratch.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", scratch.path("link"));
    write_file(scratch.path("link"), "new");
    EXPECT_EQ(scratch.read("real"), "new");
    EXPECT_EQ(fs::status(scratch.path("real")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(files_in(scratch), 2);
}

TEST(Files, AFailedWriteLeavesTheOldFile) {
    const Scratch scratch;
    const std::string file = scratch.write("a", "old");
    EXPECT_TRUE(has_text(complaint_on_full_disk([&] { write_file(file, std::string(100, 'x')); }), "cannot write"));
    GrowingFile::check(file);
    EXPECT_EQ(scratch.read("a"), "old");
    EXPECT_EQ(files_in(scratch), 1);
}

TEST(Files, AGrowingFileStaysWholeOnAFullDisk) {
    const Scratch scratch;
    GrowingFile file(scratch.write("a", "something older and longer"), "a ", "end 1");
    file.append("b ", "end 2");
    EXPECT_TRUE(has_text(complaint_on_full_disk([&] { file.append(std::string(100, 'c'), "end 3"); }), "cannot write"));
    EXPECT_EQ(scratch.read("a"), "a b end 2");
}

}  // namespace
}  // namespace whipcrack
