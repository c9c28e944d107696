// No command writes over a file of another kind, or over one of its inputs.
#include <fmt/format.h>

#include "cli/desk_of_files.hpp"

namespace whipcrack {
namespace {

class CommandOutputs : public DeskOfFiles {
protected:
    std::string scene(const std::string& name, int seed) const {
        return scratch.write(
            name,
            fmt::format("title = 'T'\nseed = {}\nmap = '1@1'\nframes = 1\n[expect]\nwell = '0: player.life == 4'\n",
                        seed));
    }

    std::string level = scratch.write("cave.lvl", sample_level());
    std::string replay = scratch.write("run.txt", "start level 1\nframes 2\n");
};

TEST_F(CommandOutputs, NoneReplacesAFileOfAnotherKind) {
    const std::string text = scratch.write("notes.txt", sample_level());
    const std::string picture = scratch.write("notes.png", "not a picture");
    const std::string staged = scene("a.toml", 1);
    for (const Words& command : std::vector<Words>{{"play", "--record", text},
                                                   {"play", "--digest", replay},
                                                   {"replay", replay, "--picture", "0", picture},
                                                   {"scene", "--replay", staged, scene("b.toml", 2)},
                                                   {"route", level, text},
                                                   {"route", "--seed", "3", text},
                                                   {"map", level, picture},
                                                   {"pack", "sheet", picture}})
        expect_refusal(command, "left as it is");
    for (const Words& command : std::vector<Words>{{"play", "--record", level}, {"pack", "sheet", level}})
        expect_refusal(command, "a level's name");
    expect_refusal({"scene", "--replay", staged, scene("b.toml", 2), scene("c.toml", 3)}, "need a folder");
    expect_refusal({"pack", "export", scratch.folder().string()}, "other files");
}

TEST_F(CommandOutputs, NoneReplacesAnInputOrTheGamesOwnFiles) {
    expect_refusal({"play", "--replay", replay, "--record", replay}, "would overwrite");
    expect_refusal({"replay", replay, "--picture", "0", replay}, "would overwrite");
    expect_refusal({"play", level, "--record", level}, "would overwrite");
    expect_refusal({"play", "--record", scratch.path("a.txt"), "--digest", scratch.path("A.TXT")}, "a file each");
    scratch.write("data/packs.txt", "");
    for (const char* own : {"data/save.txt", "data/preferences.txt", "data/packs.txt"})
        expect_refusal({"route", "--seed", "3", scratch.path(own)}, "write elsewhere");
}

TEST_F(CommandOutputs, EachReplacesItsOwnKind) {
    const std::string picture = scratch.path("shot.png");
    ASSERT_EQ(run({"replay", replay, "--picture", "0", picture}).status, 0);
    const std::string first = contents_of(picture);
    ASSERT_EQ(run({"map", level, picture}).status, 0);
    EXPECT_NE(contents_of(picture), first);
    ASSERT_EQ(run({"scene", scene("a.toml", 77), "--replay", replay}).status, 0);
    EXPECT_TRUE(has_text(contents_of(replay), "seed 77\n"));
}

TEST_F(CommandOutputs, ScenesOfOneNameGetAReplayEach) {
    ASSERT_EQ(run({"scene", "--replay", scratch.path("out"), scene("a/hop.toml", 1), scene("b/Hop.toml", 2),
                   scene("c/a/hop.toml", 3), scene("b-hop.toml", 4)})
                  .status,
              0);
    for (int seed = 0; const char* name : {"a-hop", "b-Hop-2", "a-hop-2", "b-hop"})
        EXPECT_TRUE(has_text(scratch.read(fmt::format("out/{}.txt", name)), fmt::format("seed {}\n", ++seed))) << name;
}

}  // namespace
}  // namespace whipcrack
