#include "formats/level/level_names.hpp"

#include <gtest/gtest.h>

#include "formats/replay/replay.hpp"
#include "formats/text/text.hpp"
#include "storage/level_folder.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

TEST(LevelNames, AreTheSameOnlyIfTheyDifferInCaseAlone) {
    const auto key = [](const std::string& label) { return lower_case(name_in_game(label)); };
    for (const auto& [one, other] : {std::pair{"ПЕЩЕРА Ё", "пещера ё"},
                                     {"CAFÉ", "café"},
                                     {"MY\u00A0CAVE", "my cave"},
                                     {"ΣΠΗΛΙΆ", "σπηλιά"},
                                     {"ĐƯỜNG", "đường"},
                                     {"ՔԱՐ", "քար"},
                                     {"ŁÓDŹ", "łódź"}})
        EXPECT_EQ(key(one), key(other));
    std::string long_name;
    for (int count = 0; count < 60; ++count) long_name += "洞";
    const std::vector<std::string> names{"ход",   "лаз", "洞窟", "迷宮", "a b",           "a_b",
                                         "a%20b", "a#b", "100%", "???",  long_name + "1", long_name + "2"};
    for (const std::string& one : names) {
        EXPECT_LE(key(one).size(), 255U);
        for (const std::string& other : names) EXPECT_EQ(key(one) == key(other), one == other) << one << ' ' << other;
    }
}

TEST(LevelNames, AChainKeepsThemApartThroughAReplayAndGivesThemBack) {
    const Scratch scratch;
    const std::vector<NamedLevel> levels{{"ход.lvl", sample_level("лаз", "MY CAVE")},
                                         {"лаз.lvl", sample_level("洞窟")},
                                         {"my cave.lvl", sample_level("MY_CAVE")},
                                         {"洞窟.lvl", sample_level("ход")},
                                         {"my_cave.lvl", sample_level()}};
    for (const auto& [name, bytes] : levels) scratch.write(name, bytes);
    scratch.write("дно.lvl", sample_level());
    const LevelChain chain = read_level_chain(scratch.path("ход.lvl"));
    EXPECT_TRUE(chain.warnings.empty());
    const Replay replay{.setup = {.start = Setup::Start::Custom, .custom_level = chain.first}, .files = chain.files};
    EXPECT_EQ(parse_replay(format_replay(replay), "run"), replay);
    EXPECT_EQ(named_levels(replay.files, chain.first), levels);

    const LevelChain folder = read_level_folder(scratch.folder());
    EXPECT_EQ(folder.files.size(), 6U);
    EXPECT_TRUE(folder.warnings.empty());
}

TEST(LevelNames, ALabelInWindows1252FindsItsFile) {
    const Scratch scratch;
    scratch.write("café.lvl", sample_level());
    EXPECT_EQ(read_level_chain(scratch.write("first.lvl", sample_level("CAF\xC9"))).files.size(), 2U);
}

TEST(LevelNames, ATypedLabelFindsAFileThatAMacNamed) {
    for (const auto& [label, stem] :
         {std::pair{"CAFÉ", "cafe\u0301"}, {"ЁЖ", "е\u0308ж"}, {"ゴール", "コ\u3099ール"}}) {
        const Scratch scratch;
        scratch.write(std::string(stem) + ".lvl", sample_level());
        const LevelChain chain = read_level_chain(scratch.write("first.lvl", sample_level(label)));
        EXPECT_EQ(chain.files.size(), 2U) << label;
        EXPECT_TRUE(chain.warnings.empty()) << label;
    }
    EXPECT_FALSE(names_same_level("cafe", "cafe\u0301"));
    EXPECT_FALSE(names_same_level("İ", "i"));
    EXPECT_FALSE(names_same_level(std::string_view("a\0b", 3), "a"));
}

TEST(LevelNames, AMessageShowsTheirLettersAndSpellsOutWhatIsUnseen) {
    EXPECT_EQ(quoted_for_message("ход 洞窟 é"), "'ход 洞窟 é'");
    EXPECT_EQ(quoted_for_message("a\u00A0\u202E\x1B"), R"('a\xc2\xa0\xe2\x80\xae\x1b')");
    EXPECT_EQ(quoted_for_message("CAF\xC9"), R"('CAF\xc9')");
    EXPECT_TRUE(is_utf8(quoted_for_message(std::string(47, 'a') + "洞窟")));
}

TEST(LevelNames, NoneFromAReplayLeavesItsFolder) {
    const GameFiles files{{"levels/..%2fup.lvl", sample_level("A/B")}, {"levels/a/b.lvl", sample_level()}};
    const std::vector<NamedLevel> levels = named_levels(files, "..%2FUP");
    ASSERT_EQ(levels.size(), 2U);
    for (const NamedLevel& level : levels) EXPECT_EQ(level.file_name.find('/'), std::string::npos) << level.file_name;
}

TEST(LevelNames, AGameIsNotGivenTheNotes) {
    const Scratch scratch;
    const std::string file = scratch.write("cave.lvl", sample_level() + "\n\nThe solution");
    EXPECT_EQ(read_level_chain(file).files.at("levels/cave.lvl"), sample_level());
}

}  // namespace
}  // namespace whipcrack
