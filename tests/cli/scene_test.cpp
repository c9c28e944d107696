// `whipcrack scene` and `whipcrack clip`, and all the wiki's scenes.

#include <gtest/gtest.h>

#include "content/png.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {

namespace {

using Command = std::vector<std::string>;

/// Some at a time, as Windows takes a command of 32,767 letters at most, and a test waits only so long for one.
void check_wiki_scenes(const std::string& pack) {
    constexpr std::size_t scenes_in_a_command = 50;
    std::vector<Command> commands;
    std::size_t scenes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(WHIPCRACK_SOURCE_DIR "/wiki/scenes")) {
        if (entry.path().extension() != ".toml") continue;
        if (scenes++ % scenes_in_a_command == 0) commands.push_back({"scene", "--quiet", "--pack", pack});
        commands.back().push_back(entry.path().string());
    }
    EXPECT_GT(scenes, 300U);
    for (const Command& command : commands) {
        const Outcome outcome = run_whipcrack(command);
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    }
}

TEST(WikiScenes, PassWithTheBuiltInPack) { check_wiki_scenes("builtin"); }

TEST(WikiScenes, PassWithTheOriginalPack) {
    if (!std::filesystem::exists(WHIPCRACK_SHARED_DIR "/original")) GTEST_SKIP() << "there is no ../shared";
    check_wiki_scenes(WHIPCRACK_SHARED_DIR "/original");
}

class SceneCommands : public testing::Test {
protected:
    std::string probe(const std::string& file) const {
        return run_command({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                            "stream=codec_type,width,height,nb_read_frames", "-of", "csv=p=0", scratch.path(file)})
            .out;
    }

    Scratch scratch;
    std::string stage = "title = 'A walk'\nmap = '.@......'\nframes = 12\ninput = '0-9 right\t'\n";
    std::string good = scratch.write("good.toml", stage + "[expect]\nwalks = '9: player.x > 30'\n");
};

TEST_F(SceneCommands, SceneShowsExpectedAgainstActualAndCounts) {
    const std::string bad = scratch.write("bad.toml", stage + "[expect]\nhearts = '9: player.life == 5'\n");
    const Outcome outcome = run_whipcrack({"scene", good, bad});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has_text(outcome.out, "expected 9: player.life == 5\n       actual: on frame 9, player.life is 4"));
    EXPECT_TRUE(outcome.out.ends_with("1 passed, 1 failed\n"));
    EXPECT_EQ(run_whipcrack({"scene", scratch.write("empty.toml", stage)}).status, 2);
}

TEST_F(SceneCommands, ASceneThatNeedsAnotherPackIsSkippedAloud) {
    const std::string needy =
        scratch.write("needy.toml", stage + "needs = 'original'\n[expect]\nhearts = '9: player.life == 5'\n");
    const Outcome outcome = run_whipcrack({"scene", "--quiet", "--pack", "builtin", good, needy});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.out.ends_with("needy.toml: it needs the original's pack\n1 passed, 0 failed, 1 skipped\n"));
}

TEST_F(SceneCommands, ASceneAndItsReplayLookTheSame) {
    ASSERT_EQ(run_whipcrack({"scene", good, "--replay", scratch.path("run.txt")}).status, 0);
    for (const std::string name : {"good.toml", "run.txt"})
        ASSERT_EQ(run_whipcrack({"clip", scratch.path(name), scratch.path(name + ".gif"), "--crop", "screen"}).status,
                  0);
    EXPECT_EQ(scratch.read("good.toml.gif"), scratch.read("run.txt.gif"));
}

TEST_F(SceneCommands, AGifDecodesToTheGamesOwnPixels) {
    if (!is_installed("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
    ASSERT_EQ(run_whipcrack({"scene", good, "--replay", scratch.path("run.txt")}).status, 0);
    run_whipcrack({"replay", scratch.path("run.txt"), "--picture", "11", scratch.path("wanted.png")});
    run_whipcrack({"clip", scratch.path("run.txt"), scratch.path("run.gif"), "--scale", "1"});
    run_command({"ffmpeg", "-i", scratch.path("run.gif"), "-update", "1", scratch.path("got.png")});
    EXPECT_TRUE(decode_png(scratch.read("got.png"), "got").pixels ==
                decode_png(scratch.read("wanted.png"), "wanted").pixels);
}

TEST_F(SceneCommands, VideosHaveSoundAndFollowCropScaleAndSlowMotion) {
    if (!is_installed("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
    for (const std::string name : {"-a b.mp4", "b.webm"}) {
        const Outcome outcome =
            run_whipcrack({"clip", good, scratch.path(name), "--crop", "8,8,50,30", "--scale", "4", "--slow", "2"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_TRUE(has_text(outcome.err, "frame 12 of 12"));
        EXPECT_TRUE(has_text(probe(name), "video,200,120,24\naudio"));
    }
}

TEST_F(SceneCommands, EachOverlayDrawsSomething) {
    const auto sheet_with = [&](const std::string& overlay) {
        EXPECT_EQ(run_whipcrack({"clip", good, scratch.path("sheet.png"), "--show", overlay}).status, 0);
        return scratch.read("sheet.png");
    };
    for (const char* overlay : {"boxes", "hp", "keys"})
        EXPECT_TRUE(sheet_with(overlay) != sheet_with("none")) << overlay;
}

TEST_F(SceneCommands, AClipReplacesOnlyItsOwnKind) {
    for (const std::string name : {"notes.gif", "notes.png", "notes.mp4", "notes.webm"}) {
        EXPECT_TRUE(has_text(run_whipcrack({"clip", good, scratch.write(name, "mine")}).err, "is left as it is"));
        EXPECT_EQ(scratch.read(name), "mine");
    }
    EXPECT_EQ(run_whipcrack({"clip", good, scratch.write("old.gif", "GIF89a"), "--to", "1"}).status, 0);
}

TEST_F(SceneCommands, WithoutFfmpegItSaysSoAndKeepsTheOldFile) {
    const std::string old = "    ftypisom";
    const Outcome outcome =
        run_command({"env", "PATH=/nowhere", program_path, "clip", good, scratch.write("a.mp4", old)});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "ffmpeg"));
    EXPECT_EQ(scratch.read("a.mp4"), old);
}

}  // namespace

}  // namespace whipcrack
