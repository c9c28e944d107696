// A command gives the right result or none.
#include "cli/desk_of_files.hpp"
#include "content/folder/export.hpp"
#include "support/crowds.hpp"

namespace whipcrack {
namespace {

class RightResult : public DeskOfFiles {
protected:
    void expect_refusal_everywhere(const std::string& text, std::string_view cause) const {
        const std::string file = scratch.write("run.txt", text);
        for (const Words& command : std::vector<Words>{{"replay", file},
                                                       {"replay", file, "--digest"},
                                                       {"replay", file, "--state"},
                                                       {"replay", file, "--things", "last"},
                                                       {"replay", file, "--picture", "last", scratch.path("a.png")},
                                                       {"clip", file, scratch.path("a.gif")},
                                                       {"diff", file, file},
                                                       {"bench", file},
                                                       {"play", "--replay", file}})
            expect_refusal(command, cause);
    }

    std::string level_one = "start level 1\nframes 2\n";
};

TEST_F(RightResult, AReplayWhosePackIsMissingIsRefused) {
    expect_refusal_everywhere("# pack other 0123456789abcdef\n" + level_one, "needs the pack 'other'");
    expect_refusal({"replay", scratch.write("new.txt", "# pack builtin 0123456789abcdef\nframes 1")}, "later release");
    for (const char* mark :
         {"room rScreenInit", "time 0", "# story: a", "# rooms: b", "# pack original 3cbce1ab0551c9ee"})
        expect_refusal({"replay", scratch.write("port.txt", level_one + mark)}, "drop its zip or Spelunky.exe");
}

TEST_F(RightResult, AnExplicitPackPlaysItAllTheSame) {
    const std::string other = scratch.write("other.txt", "# pack other 0123456789abcdef\n" + level_one);
    const Outcome outcome = run({"replay", other, "--digest", "--pack", "builtin"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(has_text(outcome.err, "recorded with the pack 'other'"));
    EXPECT_EQ(outcome.out, run({"replay", scratch.write("plain.txt", level_one), "--digest"}).out);
}

TEST_F(RightResult, AReplayThatNamesNoPackSaysWhichItUsed) {
    for (const std::string& text : {level_one, std::string("frames 2")}) {
        const std::string file = scratch.write("run.txt", text);
        const Outcome outcome = run({"replay", file, "--digest"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_TRUE(has_text(outcome.err, "names no pack, so it plays with 'builtin'"));
        EXPECT_TRUE(has_text(run({"replay", file}).out, "won: no\npack: builtin "));
    }
}

TEST_F(RightResult, AReplayThatOpensTheOriginalsEditorIsRefused) {
    expect_refusal_everywhere("seed 1\n25 hold X 2\n65 hold X 2\n210 hold f2 1\nframes 230\n", "run.txt: frame 210: ");
    EXPECT_EQ(run({"replay", scratch.write("in-a-level.txt", level_one + "0 hold f2 1")}).status, 0);
    const Outcome scene = run({"scene", scratch.write("a.toml",
                                                      "title = 'T'\nboot = true\ninput = \"25-26 X\\n65-66 X\\n210 "
                                                      "f2\"\n[expect]\nwell = '0: player.life == 4'")});
    EXPECT_EQ(scene.status, 2);
    EXPECT_TRUE(has_text(scene.err, "a.toml: frame 210: "));
}

TEST_F(RightResult, AWonGameSaysSoWithItsOwnFigures) {
    const std::filesystem::path shared = WHIPCRACK_SHARED_DIR;
    const std::filesystem::path won = shared / "replays/peer/ending-seed-1.txt";
    if (!std::filesystem::exists(won)) GTEST_SKIP() << "it needs ../shared";
    const std::string ending = run({"replay", won.string(), "--pack", (shared / "original").string()}).out;
    EXPECT_TRUE(has_text(ending, "room: rTitle\nlevel: 16\ntime: 2:24\nlife: 3\nbombs: 4\nropes: 0\nmoney: 71125\n"));
    EXPECT_TRUE(has_text(ending, "won: yes\n"));
}

TEST_F(RightResult, ALostGameKeepsItsFiguresInTheScoresRoom) {
    const std::string text =
        "start level 3\nset life 1\nset money 700\n5 hold down 10\n8 hold A 2\n"
        "200 hold X 2\n230 hold X 2\n260 hold X 2\n290 hold X 2\nframes 400\n";
    const std::string ending = run({"replay", scratch.write("run.txt", text)}).out;
    EXPECT_TRUE(has_text(ending, "ending: dead\nframes: 400\nroom: rHighscores\nlevel: 3\n"));
    EXPECT_TRUE(has_text(ending, "bombs: 3\nropes: 4\nmoney: 700\n"));
}

TEST_F(RightResult, AFullWorldGivesTheRunSoFarAndAnError) {
    for (const auto& [name, bytes] : pack_files(crowded_pack())) scratch.write("crowded/" + name, bytes);
    const std::string file = scratch.write("run.txt", format_replay(overflowing_run()));
    const Outcome digest = run({"replay", file, "--digest", "--pack", scratch.path("crowded")});
    const std::string frames = std::to_string(split_lines(digest.out).size() - 1);
    const Outcome ending = run({"replay", file, "--pack", scratch.path("crowded")});
    EXPECT_TRUE(has_text(ending.out, "ending: stopped\nframes: " + frames + '\n'));
    for (const Outcome& outcome : {digest, ending}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(has_text(outcome.err, "run.txt: frame " + frames + ": "));
    }
}

TEST_F(RightResult, AFrameAfterTheGameHasQuitIsRefused) {
    const std::string file = scratch.write("run.txt", "start level 1\nframes 9\n3 close\n");
    expect_refusal({"replay", file, "--things", "8"}, "quits on frame 3");
    EXPECT_EQ(run({"replay", file, "--things", "last"}).out, run({"replay", file, "--things", "3"}).out);
}

TEST_F(RightResult, AClipEndsWhereTheGameQuits) {
    const std::string file = scratch.write("quits.txt", "start level 1\n10 close\nframes 300\n");
    expect_refusal({"clip", file, scratch.path("late.gif"), "--from", "200"}, "the run has 11 frames");
    EXPECT_TRUE(has_text(run({"clip", file, scratch.path("all.gif")}).err, "frame 11 of 11"));
}

TEST_F(RightResult, ACleanLevelGoesToANewFileOnly) {
    const std::string pasted = scratch.write("pasted.txt", "```\n" + sample_level() + "```\n");
    const Words words{"level", pasted, "--to", scratch.path("cave.lvl")};
    ASSERT_EQ(run_whipcrack(words).status, 0);
    EXPECT_EQ(scratch.read("cave.lvl"), run_whipcrack({"level", pasted}).out);
    EXPECT_TRUE(has_text(run_whipcrack(words).err, "there is a file of that name already"));
}

TEST_F(RightResult, ALevelIsNotTakenForAReplayThatIsTooLong) {
    expect_refusal({"replay", scratch.write("cave.lvl.txt", sample_level())}, "this is a level's row");
}

TEST_F(RightResult, AFileOfTheOriginalsWhoseNameFitsTwoKindsIsRefused) {
    expect_refusal({"progress", "--import", scratch.write("gamepad keys.cfg", "2\n1\n3\n")}, "could be more than one");
}

TEST_F(RightResult, ASignatureUnderABareGridIsNotItsAuthor) {
    const Outcome clean = run({"level", scratch.write("clean.lvl", sample_grid())});
    EXPECT_EQ(run({"level", scratch.write("signed.lvl", sample_grid() + "-- \r\nBob\r\n")}).out, clean.out);
}

TEST_F(RightResult, ASlotIsNotReplacedWhateverBlankLinesStartIt) {
    const std::string slot = contents_of(WHIPCRACK_SOURCE_DIR "/tests/released/0.1.0/data/slots/1.txt");
    expect_refusal({"route", "--seed", "1", scratch.write("slot.txt", "\n  " + slot)}, "a save slot");
}

TEST_F(RightResult, ABrokenDefaultPackIsNotPassedOver) {
    scratch.write("data/packs.txt", "packs/gone\n");
    expect_refusal({"map", "--seed", "7", scratch.path("map.png")}, "This is the default pack");
    expect_refusal({"pack", "export", scratch.path("mine")}, "This is the default pack");
}

TEST_F(RightResult, NoOptionOfSceneIsIgnored) {
    expect_refusal({"scene", "a.toml", "--watch", "life", "--replay", scratch.path("a.txt")}, "excludes");
    expect_refusal({"scene", "a.toml", "--fields"}, "checks no scene");
}

}  // namespace
}  // namespace whipcrack
