// The program, run as a user runs it.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>

#include "content/load.hpp"
#include "content/png.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

using Command = std::vector<std::string>;

class Cli : public testing::Test {
protected:
    static void expect_refusal(const Command& arguments, std::string_view cause) {
        const Outcome outcome = run_whipcrack(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_EQ(outcome.out, "") << cause;
        EXPECT_TRUE(has_text(outcome.err, cause));
    }

    /// What a run that must go smoothly prints.
    static std::string output_of(const Command& arguments) {
        const Outcome outcome = run_whipcrack(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        return outcome.out;
    }

    Scratch scratch;
    std::string stamp = fmt::format("# pack builtin {:016x}\r\n", builtin_pack(Parts::RulesOnly).hash);
    std::string replay_text = stamp + "seed 7\r\nstart level 1\r\nset bombs 9\r\nframes 20\r\n2 hold right 8\r\n";
    std::string replay = scratch.write("run.txt", replay_text);
};

TEST_F(Cli, HelpTeachesEveryCommand) {
    EXPECT_TRUE(has_text(output_of({"--help"}), "Derek Yu and Mossmouth"));
    for (const std::string command : {"play", "replay", "level", "bench", "import", "pack"})
        EXPECT_TRUE(has_text(output_of({command, "--help"}), "Examples:\n  whipcrack " + command));
    EXPECT_TRUE(std::regex_match(output_of({"--version"}), std::regex(R"(whipcrack \d+\.\d+\.\d+\n)")));
}

TEST_F(Cli, RefusesBadUsage) {
    expect_refusal({"dance"}, "dance");
    expect_refusal({"replay"}, "whipcrack replay --help");
    expect_refusal({"replay", replay, "--digest", "--things", "1"}, "excludes");
    expect_refusal({"replay", replay, "--picture", "1"}, "--picture");
    expect_refusal({"replay", replay, "--things", "20"}, "from -1 to 19");
    expect_refusal({"replay", replay, "--things", ""}, "from -1 to 19");
    expect_refusal({"replay", replay, "--pack", scratch.path("nowhere")}, "nowhere");
    expect_refusal({"play", "--seed", "2147483648"}, "--seed must be");
    expect_refusal({"play", "--level", "0"}, "--level must be");
    expect_refusal({"play", "--replay", replay, "--seed", "1"}, "excludes");
}

TEST_F(Cli, RefusesBadFilesWithFileLineAndCause) {
    expect_refusal({"replay", scratch.path("none.txt")}, "none.txt: cannot read: No such file");
    const std::string broken = scratch.write("broken.txt", "start level 1\n4 press jump\n");
    for (const Command& command : {Command{"replay", broken}, {"bench", broken}, {"play", "--replay", broken}})
        expect_refusal(command, "broken.txt:2: unknown button 'jump'");
    expect_refusal({"replay", scratch.write("set.txt", "start level 1\nset life many")}, "set.txt:2: ");
    const std::string level = scratch.write("cave.lvl", replace_all(sample_level(), "@", "Q"));
    for (const std::string command : {"level", "play"})
        expect_refusal({command, level}, "cave.lvl:31:4: unknown tile 'Q'");
}

TEST_F(Cli, PlayWithNoDisplayFailsAndKeepsAnOldRecording) {
    if (platform::is_windows || platform::is_macos) GTEST_SKIP() << "this system always has a display";
    const Outcome outcome =
        run_command({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER",
                     "XDG_RUNTIME_DIR=" + scratch.path(""), program_path, "play", "--record", replay});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "window"));
    EXPECT_EQ(scratch.read("run.txt"), replay_text);
}

TEST_F(Cli, WithNoCommandItOpensTheFileOrTheGame) {
    const auto complaint = [&](const Command& arguments) {
        Command command{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=none", program_path};
        // With an option first it takes itself to be in a terminal, so no message box waits for a click.
        command.insert(command.end(), {"--data", scratch.path("data")});
        command.insert(command.end(), arguments.begin(), arguments.end());
        const Outcome outcome = run_command(command);
        EXPECT_EQ(outcome.status, 2);
        return outcome.err;
    };
    for (const Command& arguments : {Command{}, {replay}, {scratch.write("CAVE.LVL", sample_level())}})
        EXPECT_TRUE(has_text(complaint(arguments), "window"));
    EXPECT_TRUE(has_text(complaint({scratch.write("bad.txt", "4 press jump")}), "bad.txt:1: unknown button"));
    EXPECT_TRUE(has_text(complaint({scratch.write("bad.lvl", replace_all(sample_level(), "@", "Q"))}), "unknown tile"));
    EXPECT_TRUE(has_text(complaint({scratch.write("game.zip", "PK")}), "zip"));
}

TEST_F(Cli, ReplaySaysHowTheRunEnded) {
    const std::string ending = output_of({"replay", replay});
    EXPECT_TRUE(has_text(ending, "ending: alive\nframes: 20\nroom: rLevel\nlevel: 1\n"));
    EXPECT_TRUE(has_text(ending, "bombs: 9\n"));
    const std::string closed = scratch.write("closed.txt", replay_text + "5 close");
    EXPECT_TRUE(has_text(output_of({"replay", closed}), "ending: quit\nframes: 6\n"));
    EXPECT_EQ(split_lines(output_of({"replay", closed, "--digest"})).size(), 7U);
}

TEST_F(Cli, DigestAndThingsAgree) {
    const auto digest = split_lines(output_of({"replay", replay, "--digest"}));
    ASSERT_EQ(digest.size(), 21U);
    for (const int frame : {-1, 19}) {
        const auto things = split_lines(output_of({"replay", replay, "--things", std::to_string(frame)}));
        EXPECT_TRUE(std::ranges::is_sorted(things));
        const std::regex line(std::to_string(frame) + R"( rLevel [0-9a-f]{8} \d+ \d+ 4 9 4 \d+ )" +
                              std::to_string(things.size()) + " [0-9a-f]{8}");
        EXPECT_TRUE(std::regex_match(digest.at(frame + 1), line)) << digest.at(frame + 1);
    }
}

TEST_F(Cli, AReplayWithNoStartBoots) {
    const std::string boot = scratch.write("boot.txt", "frames 5");
    EXPECT_TRUE(has_text(output_of({"replay", boot, "--pack", "builtin"}), "room: rIntro\n"));
}

TEST_F(Cli, StateIsOneJsonObjectAFrame) {
    const std::string whip =
        scratch.write("whip.txt", stamp + "start level 6\nset cape 1\nset favor 2.5\n2 hold X 1\nframes 9");
    const auto lines = split_lines(output_of({"replay", whip, "--state"}));
    ASSERT_EQ(lines.size(), 10U);
    for (int frame = -1; const std::string& line : lines) {
        const std::regex shape(R"(\{"frame":)" + std::to_string(frame) +
                               R"(,"sounds":\[("(play|loop) \w+",?)*\],"high_scores":\[(\d+,){9}\d+\],)"
                               R"("globals":\{("\w+":[-.\d]+,?)+\},"statistics":\[(\d+,){88}\d+\]\})");
        EXPECT_TRUE(std::regex_match(line, shape)) << line;
        for (const char* field : {R"("currLevel":6,)", R"("hasCape":1,)", R"("hasAnkh":0,)", R"("favor":2.5,)"})
            EXPECT_TRUE(has_text(line, field));
        EXPECT_EQ(std::regex_search(line, std::regex("play \\w*whip", std::regex::icase)), frame == 7) << line;
        ++frame;
    }
    expect_refusal({"replay", whip, "--state", "--digest"}, "excludes");
}

TEST_F(Cli, StateListsTheSoundsThatStop) {
    const std::string shot = scratch.write(
        "shot.txt", stamp + "start level 1\nset holding Bow\nset arrows 1\n2 hold X 3\n7 hold M 1\nframes 9");
    const auto lines = split_lines(output_of({"replay", shot, "--state"}));
    ASSERT_EQ(lines.size(), 10U);
    for (int frame = -1; const std::string& line : lines) {
        EXPECT_EQ(line.find("stop bowpull") != std::string::npos, frame == 5) << line;
        EXPECT_EQ(line.find("stop music") != std::string::npos, frame == 7) << line;
        ++frame;
    }
}

TEST_F(Cli, PictureIsThatFramesScreen) {
    EXPECT_EQ(output_of({"replay", "--picture", "-1", scratch.path("first.png"), replay}), "");
    EXPECT_EQ(output_of({"replay", replay, "--picture", "19", scratch.path("19.png")}), "");
    EXPECT_EQ(output_of({"--pack", "builtin", "replay", replay, "--picture", "last", scratch.path("last.png")}), "");
    const Picture picture = decode_png(scratch.read("19.png"), "19.png");
    EXPECT_EQ(std::pair(picture.width, picture.height), std::pair(320, 240));
    EXPECT_EQ(scratch.read("last.png"), scratch.read("19.png"));
    EXPECT_NE(scratch.read("first.png"), scratch.read("19.png"));
}

TEST_F(Cli, EveryWayOfSavingReadsLikeTheCleanFile) {
    const std::string digest = output_of({"replay", replay, "--digest"});
    for (const auto& [way, bytes] : ways_of_saving(replay_text))
        EXPECT_EQ(output_of({"replay", scratch.write("saved.txt", bytes), "--digest"}), digest) << way;
    for (const auto& [way, bytes] : ways_of_saving(sample_level()))
        EXPECT_EQ(output_of({"level", scratch.write("SAVED.LVL", bytes)}), sample_level()) << way;
}

TEST_F(Cli, FailsWhenItsOutputIsLost) {
    if (platform::is_windows) GTEST_SKIP() << "it needs /dev/full";
    const Outcome outcome = run_command({"sh", "-c", R"("$0" replay "$1" --digest >/dev/full)", program_path, replay});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "cannot write to standard output"));
}

TEST_F(Cli, BenchPrintsOneJsonObject) {
    const std::regex figures(R"(\{"frames_per_second":[1-9]\d*,"clone_ns":\d+,"new_level_us":[\d.]+,)"
                             R"("world_bytes":[1-9]\d*,"render_us":[\d.]+,"files":2,"frames":26,)"
                             R"("cloned_bytes":[1-9]\d{4,5},"copy_ns":\d+,"copied_bytes":[1-9]\d{4},)"
                             R"("two_threads_speedup":[\d.]+,"step_allocations":0,)"
                             R"("tenfold_monsters_cost":[\d.]+,"tenfold_length_cost":[\d.]+,"tenfold_length_bytes":0,)"
                             R"("slowest_seek_ms":[\d.]+,"resident_bytes":[1-9]\d*\}\n)");
    const std::string report = output_of({"bench", replay, scratch.write("closed.txt", replay_text + "5 close")});
    EXPECT_TRUE(std::regex_match(report, figures)) << report;
    expect_refusal({"bench", scratch.write("still.txt", "start level 1")}, "no frames");
}

TEST_F(Cli, TheLargestLevelIsWithin128KiBAsACloneAnd56KiBAsAKeptCopy) {
    const std::string report = output_of({"bench", scratch.write("olmec.txt", stamp + "start level 16\nframes 600\n")});
    std::smatch bytes;
    ASSERT_TRUE(std::regex_search(report, bytes, std::regex(R"("copied_bytes":(\d+))"))) << report;
    EXPECT_LE(std::stoi(bytes[1]), 56 * 1024);
    ASSERT_TRUE(std::regex_search(report, bytes, std::regex(R"("cloned_bytes":(\d+))"))) << report;
    EXPECT_LE(std::stoi(bytes[1]), 128 * 1024);
}

TEST_F(Cli, TheInstalledProgramRunsFromAnywhere) {
    if (!is_installed("cmake")) GTEST_SKIP() << "cmake is not installed";
    ASSERT_EQ(run_command({"cmake", "--install", WHIPCRACK_BINARY_DIR, "--prefix", scratch.path("first")}).status, 0);
    std::filesystem::rename(scratch.path("first"), scratch.path("moved"));
    const Outcome outcome = run_command({"env", "-C", "/", scratch.path("moved/bin/whipcrack"), "bench"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(has_text(outcome.out, "frames_per_second"));
}

}  // namespace
}  // namespace whipcrack
