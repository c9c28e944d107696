// `whipcrack import`, run as a user runs it.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "content/load.hpp"
#include "support/process.hpp"
#include "support/room_equality.hpp"
#include "support/sample_game.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// Compares all but the name, the credit and the sounds.
void expect_same_content(const Pack& made, const Pack& wanted) {
    EXPECT_EQ(made.hash, wanted.hash);
    for (std::size_t i = 0; i < original_sprite_count; ++i) {
        ASSERT_TRUE(made.sprites[i].pixels == wanted.sprites[i].pixels) << sprite_table[i].name;
    }
    for (std::size_t i = 0; i < background_count; ++i) {
        ASSERT_TRUE(made.backgrounds[i].pixels == wanted.backgrounds[i].pixels) << background_table[i].name;
    }
    EXPECT_TRUE(made.rooms == wanted.rooms);
}

class Import : public testing::Test {
protected:
    Outcome run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--data", scratch.path("data")});
        return run_whipcrack(arguments);
    }

    static std::string executable() { return executable_of(block_of(resources_of(whole_sample()))); }
    std::ptrdiff_t count_in(std::string_view folder) const {
        return std::distance(fs::directory_iterator(scratch.path(folder)), {});
    }

    Scratch scratch;
};

TEST_F(Import, AnExecutableAloneGivesAllButTheSoundsAndBecomesTheDefault) {
    const Outcome outcome = run({"import", scratch.write("game.exe", executable())});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(has_text(outcome.err, "unpacking the pictures"));
    EXPECT_TRUE(has_text(outcome.err, "Whipcrack's own sounds and music will play"));
    EXPECT_TRUE(has_text(outcome.err, "this is a modified Spelunky"));
    expect_same_content(load_pack(scratch.path("data/packs/modified"), Parts::Silent), whole_sample());
    EXPECT_TRUE(has_text(run({"pack", "list"}).out, fmt::format("* modified {:016x}", whole_sample().hash)));
}

TEST_F(Import, AFolderGivesItsSoundsInAnyCase) {
    scratch.write("unpacked/game/SPELUNKY.EXE", executable());
    scratch.write("unpacked/game/Sound/Bat.WAV", sample_wav());
    scratch.write("unpacked/game/Sound/cave.ogg", "not music");
    const Outcome outcome = run({"import", scratch.path("unpacked")});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(has_text(outcome.err,
                         "sound/cave.ogg: not an Ogg Vorbis sound, or one with a picture or an ID3 tag in front; "
                         "Whipcrack's own will play"));
    EXPECT_TRUE(has_text(outcome.err, fmt::format("{} sound(s) are not there", sound_count - 2)));
    EXPECT_EQ(scratch.read("data/packs/modified/sounds/bat.wav"), sample_wav());
    EXPECT_EQ(count_in("data/packs/modified/sounds"), 1);
    EXPECT_EQ(count_in("data/packs"), 1);
}

TEST_F(Import, AZipGoesWhereItIsToldButNeverOverOtherFiles) {
    const std::string zip = scratch.write("game.zip", zip_of({{"s/config.exe", plain_program()},
                                                              {"s/Spelunky.exe", executable()},
                                                              {"s/sound/bat.wav", sample_wav()},
                                                              {"s/COPYING.txt", "terms"}}));
    ASSERT_EQ(run({"import", zip, "--to", scratch.path("out/")}).status, 0);
    EXPECT_EQ(scratch.read("out/sounds/bat.wav"), sample_wav());
    EXPECT_EQ(scratch.read("out/COPYING.txt"), "terms");
    EXPECT_TRUE(has_text(run({"pack", "list"}).out,
                         fmt::format("* modified {:016x} {}", whole_sample().hash, scratch.path("out"))));

    scratch.write("out/sprites/sAlien.png", "redrawn");
    const Outcome again = run({"import", zip, "--to", scratch.path("out")});
    EXPECT_EQ(again.status, 2);
    EXPECT_TRUE(has_text(again.err, "other files, such as sprites/sAlien.png"));
    EXPECT_EQ(scratch.read("out/sprites/sAlien.png"), "redrawn");
}

TEST_F(Import, ARefusalSaysWhyAndWritesNothing) {
    const std::string huge = scratch.write("in/huge.exe", "MZ");
    fs::resize_file(huge, (std::size_t{256} << 20U) + 1);
    const std::vector<std::pair<std::string, std::string>> cases{
        {scratch.path("in/none.exe"), "none.exe: cannot read"},
        {scratch.path("in"), "no Spelunky.exe in this folder"},
        {scratch.write("in/other.zip", zip_of({{"readme.txt", "hello"}})), "no Spelunky.exe in this zip"},
        {scratch.write("in/other.exe", plain_program()), "other.exe: this is another program"},
        {scratch.write("in/cut.exe", plain_program().substr(0, 5000)), "cut.exe: the file is cut off"},
        {scratch.write("in/old.exe", executable_of(block_of(resources_of(small_sample(), "1.0")))), "says '1.0'"},
        {huge, "256 MiB"},
    };
    for (const auto& [source, cause] : cases) {
        const Outcome outcome = run({"import", source, "--to", scratch.path("out")});
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_TRUE(has_text(outcome.err, cause));
        EXPECT_EQ(count_in(""), 1) << cause;
    }
}

TEST_F(Import, AFullDiskLeavesTheEarlierPack) {
    if (platform::is_windows) GTEST_SKIP() << "it needs ulimit";
    const std::string earlier = scratch.write("data/packs/modified/pack.json", "earlier");
    const Outcome outcome = run_command({"sh", "-c", R"(trap '' XFSZ; ulimit -f 8; "$0" import "$1" --data "$2")",
                                         program_path, scratch.write("game.exe", executable()), scratch.path("data")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "cannot write"));
    EXPECT_EQ(contents_of(earlier), "earlier");
    EXPECT_EQ(count_in("data/packs"), 1);
    EXPECT_EQ(count_in("data"), 1);
}

TEST_F(Import, TheRealExecutableGivesTheOriginalPack) {
    const char* real = std::getenv("SPELUNKY_EXE");  // NOLINT(concurrency-mt-unsafe)
    if (real == nullptr) GTEST_SKIP() << "set SPELUNKY_EXE to the original's executable";
    const Outcome outcome = run({"import", real});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const Pack made = load_pack(scratch.path("data/packs/original"), Parts::Silent);
    EXPECT_EQ(made.hash, original_pack_hash);

    // A replay of the port's finds it, though it is not the default.
    ASSERT_EQ(run({"pack", "use", "builtin"}).status, 0);
    const std::string replay = scratch.write("port.txt", "room rScreenInit\nseed 1\nframes 5\n");
    const Outcome played = run({"replay", replay, "--digest"});
    EXPECT_EQ(played.err, "");
    EXPECT_EQ(played.out, run({"replay", replay, "--digest", "--pack", "original"}).out);

    const fs::path reference = fs::path(WHIPCRACK_SHARED_DIR) / "original";
    if (fs::exists(reference)) expect_same_content(made, load_pack(reference, Parts::Silent));
}

}  // namespace
}  // namespace whipcrack
