// `clip` with an ffmpeg that lacks encoders or dies, and with Ctrl+C. Each odd ffmpeg is a shell script.
#include <gtest/gtest.h>

#include <csignal>

#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class ClipMishaps : public testing::Test {
protected:
    void SetUp() override {
        if (!is_installed("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
        std::filesystem::create_directory(scratch.path("out"));
    }

    /// `script` runs before the real ffmpeg does.
    std::vector<std::string> clip_with(const std::string& script, const std::string& out, int frames) const {
        const std::string ffmpeg =
            scratch.write("bin/ffmpeg", "#!/bin/sh\n" + script + "\nPATH=${PATH#*:}\nexec ffmpeg \"$@\"\n");
        std::filesystem::permissions(ffmpeg, std::filesystem::perms::owner_all);
        const std::string replay = scratch.write("run.txt", "start level 1\nframes " + std::to_string(frames));
        return {"env",        "PATH=" + scratch.path("bin") + ':' + platform::environment("PATH").value(),
                program_path, "clip",
                replay,       scratch.path("out/" + out),
                "--scale",    "1",
                "--pack",     "builtin"};
    }

    bool wrote_nothing() const { return std::filesystem::is_empty(scratch.path("out")); }

    Scratch scratch;
};

TEST_F(ClipMishaps, ItUsesAnEncoderThatWorks) {
    const std::string lacking = R"(case "$*" in *[xh]264*|*vp9*) echo Unknown encoder >&2; exit 1;; esac)";
    for (const auto& [name, codec] : {std::pair("a.mp4", "mpeg4"), std::pair("a.webm", "vp8")}) {
        const Outcome outcome = run_command(clip_with(lacking, name, 4));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_FALSE(has_text(outcome.err, "Unknown encoder"));
        const std::string streams = run_command({"ffprobe", scratch.path("out/") + name}).err;
        EXPECT_TRUE(has_text(streams, std::string("Video: ") + codec));
        EXPECT_TRUE(has_text(streams, "Audio: "));
    }
    EXPECT_EQ(files_under(scratch.path("out")).size(), 2U);
}

TEST_F(ClipMishaps, ItStopsWhenFfmpegDies) {
    const Outcome outcome = run_command(clip_with("head -c 1000000 >/dev/null; exit 7", "a.mp4", 400));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "a.mp4: ffmpeg stopped before the video was finished, with exit status 7"));
    EXPECT_FALSE(has_text(outcome.err, "of 400"));
    EXPECT_TRUE(wrote_nothing());
}

TEST_F(ClipMishaps, AnInterruptionLeavesNoFileEvenIfFfmpegHangs) {
    const std::string hanging = R"(case "$*" in *s16le*) echo hanging; exec sleep 600;; esac)";
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto inherited = std::signal(number, SIG_DFL);
        Process clip(clip_with(hanging, "a.mp4", 30));
        std::signal(number, inherited);
        ASSERT_TRUE(eventually([&] { return !clip.out().empty(); }));
        EXPECT_FALSE(wrote_nothing());
        clip.signal(number);
        EXPECT_EQ(clip.wait().status, 128 + number);
        EXPECT_TRUE(wrote_nothing());
    }
}

}  // namespace
}  // namespace whipcrack
