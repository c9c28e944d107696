#include "formats/level/level.hpp"

#include <gtest/gtest.h>

#include "formats/level_samples.hpp"
#include "storage/level_chain.hpp"
#include "storage/level_files.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

std::string without_notes(std::string_view bytes) {
    CustomLevel level = parse_level(bytes, "cave.lvl").level;
    level.notes.clear();
    return format_level(level);
}

std::string fault_in(const std::string& bytes) {
    return complaint_of([&] { saved(bytes); });
}

TEST(Level, ReadsTheFooter) {
    const auto [level, warnings] = parse_level(sample_level("TWO", "SECRET"), "cave.lvl");
    EXPECT_EQ(level.rows[30][3], '@');
    EXPECT_EQ(level.author, "A TESTER");
    EXPECT_EQ(std::tuple(level.hearts, level.bombs, level.ropes), std::tuple(5, 6, 7));
    EXPECT_EQ(level.next_level, "TWO");
    EXPECT_EQ(level.door_labels, (std::vector<std::string>{"", "SECRET"}));
    EXPECT_EQ(level.sign_texts, std::vector<std::string>{"THIS WAY"});
    EXPECT_TRUE(warnings.empty());
    EXPECT_EQ(format_level(level), sample_level("TWO", "SECRET"));
}

TEST(Level, ReadsTheSameHoweverItWasSaved) {
    for (const auto& [way, bytes] : ways_of_saving(sample_level())) EXPECT_EQ(saved(bytes), sample_level()) << way;
}

TEST(Level, SkipsWhatSurroundsAPastedLevel) {
    const std::string rule = std::string(40, '=') + "\n";
    for (const std::string& title :
         std::vector<std::string>{"My cave\n", "Hi all,\n\nhere it is:\n[code]\n", "CAVE\n" + rule,
                                  "THIS TITLE HAS JUST FORTY LETTERS IN IT!\n", "1\n"}) {
        EXPECT_EQ(without_notes(title + sample_level() + "\n[/code]\n-- \nMe"), sample_level()) << title;
        EXPECT_EQ(without_notes(title + sample_grid()), saved(sample_grid())) << title;
    }
    EXPECT_EQ(saved(replace_all(sample_level(), "A TESTER", "\r\nA TESTER")), sample_level());
}

TEST(Level, AMissingFooterIsTheEditorsOwn) {
    EXPECT_EQ(saved(sample_grid()), sample_grid() + "ANONYMOUS\r\nCAVE\r\n4\r\n4\r\n4\r\nNONE\r\n2\r\n\r\n\r\n1\r\n");
    EXPECT_EQ(saved(sample_grid() + "ME\nICE\n9"),
              sample_grid() + "ME\r\nICE\r\n9\r\n4\r\n4\r\nNONE\r\n2\r\n\r\n\r\n1\r\n");
}

TEST(Level, KeepsEmptyTexts) {
    const std::string clean = sample_grid() + "\r\nCAVE\r\n4\r\n4\r\n4\r\n\r\n2\r\n\r\n\r\n1\r\n";
    for (const auto& [way, bytes] : ways_of_saving(clean)) EXPECT_EQ(saved(bytes), clean) << way;
}

TEST(Level, TheLastLabelServesForTheRest) {
    EXPECT_EQ(parse_level(sample_grid() + "ME\nCAVE\n4\n4\n4\nNONE\n1\nB\n0", "").level.door_labels,
              (std::vector<std::string>{"B", "B"}));
}

TEST(Level, PointsAtABrokenRowWhereverItIs) {
    for (const std::string& clean : {sample_level(), sample_grid()}) {
        for (std::size_t y = 0; y < CustomLevel::height; ++y) {
            const std::string place = "cave.lvl:" + std::to_string(y + 3);
            const auto changed = [&](std::size_t count, const char* to) {
                return "A title\n\n" + std::string(clean).replace(y * row_bytes + 5, count, to);
            };
            EXPECT_TRUE(has_text(fault_in(changed(1, "Z")), place + ":6: unknown tile 'Z'"));
            EXPECT_TRUE(has_text(fault_in(changed(1, " ")), place + ":6: unknown tile ' '"));
            EXPECT_TRUE(
                has_text(fault_in(changed(0, "00")), place + ":41: row " + std::to_string(y + 1) + " is 42 tiles"));
        }
    }
    EXPECT_TRUE(has_text(fault_in("  e" + sample_level().substr(1)), "cave.lvl:1:3: unknown tile 'e'"));
}

TEST(Level, RefusesWhatIsNoLevel) {
    EXPECT_TRUE(has_text(fault_in(""), "cave.lvl:1: not a level"));
    EXPECT_TRUE(has_text(fault_in("seed 1\nframes 30\n"), "cave.lvl:1: not a level"));
    EXPECT_TRUE(
        has_text(fault_in(sample_grid().substr(0, 10 * row_bytes)), "cave.lvl:10: the file ends after 10 rows"));
    EXPECT_TRUE(has_text(fault_in(sample_level().substr(row_bytes)), "cave.lvl:32:"));
    EXPECT_TRUE(has_text(fault_in(sample_level().substr(row_bytes)), "only 31 lines look like rows"));
    EXPECT_TRUE(
        has_text(fault_in(sample_grid().substr(0, row_bytes) + sample_level()), "cave.lvl:33: the grid has 33 rows"));
    EXPECT_TRUE(has_text(fault_in(sample_grid() + "ME\nCAVE\nlots"), "cave.lvl:35: the number of hearts"));
}

TEST(Level, IsFoundInAnyLetterCaseAndWithinItsLimit) {
    const Scratch scratch;
    const std::string file = scratch.write("Cave.LVL", sample_level());
    EXPECT_EQ(format_level(read_level(scratch.path("cave.lvl")).level), sample_level());
    std::filesystem::resize_file(file, level_size_limit.bytes() + 1);
    EXPECT_TRUE(has_text(complaint_of([&] { read_level(file); }), "the limit for a level is 1 MiB"));
}

TEST(LevelChain, HoldsWhatItLeadsToAndNoMore) {
    const Scratch scratch;
    scratch.write("levels/TWO.LVL", replace_all(sample_level("ONE", "GONE"), "\r\n", "\n"));
    scratch.write("levels/secret.lvl", sample_level("../OUTSIDE"));
    scratch.write("levels/unrelated.lvl", "broken");
    scratch.write("outside.lvl", sample_level());
    const LevelChain chain = read_level_chain(scratch.write("levels/One.lvl", sample_level("TWO", "Secret")));
    EXPECT_EQ(chain.first, "ONE");
    EXPECT_EQ(chain.files, (GameFiles{{"levels/one.lvl", sample_level("TWO", "Secret")},
                                      {"levels/two.lvl", sample_level("ONE", "GONE")},
                                      {"levels/secret.lvl", sample_level("..%2FOUTSIDE")}}));
    ASSERT_EQ(chain.warnings.size(), 2U);
    EXPECT_TRUE(has_text(chain.warnings[0], "'GONE', which is not in its folder"));
}

}  // namespace
}  // namespace whipcrack
