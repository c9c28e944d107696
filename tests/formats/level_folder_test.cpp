#include "storage/level_folder.hpp"

#include <gtest/gtest.h>

#include "formats/level/level.hpp"
#include "formats/replay/replay.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

TEST(LevelFolder, SkipsWhatIsBrokenAndCleansTheRest) {
    const Scratch scratch;
    scratch.write("Pasted.LVL", "My level\n\n" + replace_all(sample_level(), "\r\n", "\n"));
    scratch.write("broken.lvl", replace_all(sample_level(), "@", "Q"));
    scratch.write("notes.txt", "not a level");
    const LevelChain levels = read_level_folder(scratch.folder());
    EXPECT_EQ(levels.files, (GameFiles{{"levels/pasted.lvl", sample_level()}}));
    ASSERT_EQ(levels.warnings.size(), 1U);
    EXPECT_TRUE(has_text(levels.warnings[0], "broken.lvl:31:4: "));
    EXPECT_TRUE(read_level_folder(scratch.path("none")).warnings.empty());
}

TEST(LevelFolder, AwkwardNamesStayApartLinkedAndRecordable) {
    const Scratch scratch;
    scratch.write("first.lvl", sample_level("MY CAVE", "MY#CAVE"));
    for (const char* name : {"my cave.lvl", "my#cave.lvl", "my_cave.lvl"}) scratch.write(name, sample_level());
    const Replay replay{.setup = setup_for_level(1, 1), .files = read_level_folder(scratch.folder()).files};
    EXPECT_EQ(replay.files.size(), 4U);
    EXPECT_EQ(replay.files.at("levels/first.lvl"), sample_level("MY%20CAVE", "MY%23CAVE"));
    EXPECT_EQ(parse_replay(format_replay(replay), "run"), replay);
}

}  // namespace
}  // namespace whipcrack
