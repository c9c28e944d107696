// That a level reads as in the original, and that reading and writing it loses no text.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "formats/level/level.hpp"
#include "formats/level_samples.hpp"
#include "formats/text/text.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

using Texts = std::vector<std::string>;

ParsedLevel parsed_level(std::string_view bytes) { return parse_level(bytes, "cave.lvl"); }
CustomLevel read(std::string_view bytes) { return parsed_level(bytes).level; }

std::string with_row(std::string text, std::size_t y, const std::string& row) {
    return text.replace(y * row_bytes, CustomLevel::width, row);
}
std::string with_sign(std::string_view text) { return replace_all(sample_level(), "THIS WAY", text); }

TEST(LevelText, AShortRowIsFilledAndNamedWhereverItIs) {
    for (const std::string& clean : {sample_level(), sample_grid()})
        for (const std::string title : {"", "My\n\n", "A title\n"})
            for (std::size_t y = 0; y < CustomLevel::height; ++y)
                for (const std::size_t length : {39U, 5U}) {
                    const std::string row = clean.substr(y * row_bytes, length);
                    const auto [level, warnings] = parsed_level(title + with_row(clean, y, row));
                    EXPECT_EQ(level.rows, read(with_row(clean, y, row + std::string(40 - length, '0'))).rows)
                        << title << y;
                    const auto line = static_cast<std::size_t>(std::ranges::count(title, '\n')) + y + 1;
                    EXPECT_TRUE(has_text(warnings.at(0), "cave.lvl:" + std::to_string(line) + ": row"));
                }
}

TEST(LevelText, ABlankLineIsAnEmptyRowOnlyWhereTheGridLacksOne) {
    for (std::size_t y = 0; y < CustomLevel::height; ++y) {
        if (y != 30)
            EXPECT_EQ(saved(with_row(sample_level(), y, "")), with_row(sample_level(), y, std::string(40, '0'))) << y;
        EXPECT_EQ(saved(sample_level().insert(y * row_bytes, "\r\n")), sample_level()) << y;
    }
    EXPECT_TRUE(
        has_text(complaint_of([] { read("A title\n\n" + sample_level().substr(row_bytes)); }), "only 31 lines"));
}

TEST(LevelText, EveryRowMayHaveLostItsEmptyEnd) {
    std::string cut;
    std::string whole;
    for (int y = 0; y < 32; ++y) {
        const std::string row = y == 20 ? "0@X" : y == 21 ? "111" : "";
        cut += row + "\r\n";
        whole += row + std::string(40 - row.size(), '0') + "\r\n";
    }
    const std::string footer = "ME\r\nCAVE\r\n4\r\n4\r\n4\r\nNONE\r\n2\r\n\r\n\r\n0";
    EXPECT_EQ(saved(cut + footer), whole + footer);
}

TEST(LevelText, SpacesThatStartAShortRowAreEmptyTiles) {
    EXPECT_EQ(read(with_row(sample_level(), 5, "   11")).rows[5], "00011" + std::string(35, '0'));
}

TEST(LevelText, ABlankNumberIsZero) {
    const CustomLevel level = read(sample_grid() + "ME\nCAVE\n\n\n3\nNONE\n\n1\nHELLO");
    EXPECT_EQ(std::tuple(level.hearts, level.bombs, level.ropes), std::tuple(0, 0, 3));
    EXPECT_EQ(level.door_labels, (Texts{"", ""}));
    EXPECT_EQ(level.sign_texts, Texts{"HELLO"});
    EXPECT_EQ(read(sample_grid() + "ME\nCAVE\n4\n4\n4\nNONE\n1\nB\n\nNOT A SIGN").sign_texts, Texts{""});
    EXPECT_EQ(read(sample_grid() + "ME\nCAVE\n4\n4\n4\nNONE\n1\n\n\n0").notes, Texts{});
}

TEST(LevelText, SuppliesRoundDownAndCountsUp) {
    const std::string start = sample_grid() + "ME\r\nCAVE\r\n2.9\r\n1e1\r\n99999999999\r\nNONE\r\n";
    CustomLevel level = read(start + "1.5\r\nA\r\nB\r\n.5\r\nHELLO");
    EXPECT_EQ(std::tuple(level.hearts, level.bombs, level.ropes), std::tuple(2, 10, INT32_MAX));
    EXPECT_EQ(format_level(level), start + "2\r\nA\r\nB\r\n1\r\nHELLO");
    level.hearts = 3;
    EXPECT_TRUE(has_text(format_level(level), "CAVE\r\n3\r\n1e1\r\n"));
    EXPECT_TRUE(has_text(complaint_of([] { read(sample_grid() + "ME\nCAVE\n2,5"); }), ":35: the number of hearts"));
}

TEST(LevelText, WithNoDoorsEachCountHasItsLine) {
    const std::string start =
        replace_all(replace_all(sample_grid(), "@", "0"), "X", "0") + "ME\r\nCAVE\r\n4\r\n4\r\n4\r\nNONE\r\n";
    EXPECT_EQ(saved(start + "0\r\n1\r\nHELLO"), start + "0\r\n1\r\nHELLO");
    EXPECT_EQ(saved(start + "01\r\nHELLO"), start + "0\r\n1\r\nHELLO") << "as the original's editor saves it";
    EXPECT_EQ(parsed_level(start).warnings.size(), 2U);
}

TEST(LevelText, TheTitleAndNotesGoAfterTheFooter) {
    const std::string kept = sample_level() + "\r\n\r\nMy cave\r\n\r\nTo do:\r\n\r\n  - a ``` secret";
    EXPECT_EQ(saved("My cave\n\n" + sample_level() + "\n\nTo do:\n\n  - a ``` secret\n"), kept);
    for (const auto& [way, bytes] : ways_of_saving(kept)) EXPECT_EQ(saved(bytes), kept) << way;
}

TEST(LevelText, TextsWithNoTileAndASecondLevelBecomeNotes) {
    const auto [level, warnings] = parsed_level(sample_grid() + "ME\nCAVE\n4\n4\n4\nNONE\n3\nA\nB\nC\n2\nONE\nTWO");
    EXPECT_EQ(level.notes, (Texts{"C", "", "TWO"}));
    EXPECT_EQ(warnings.size(), 2U);
    const std::string two = sample_level() + "\r\n\r\n" + sample_level("SECOND");
    EXPECT_EQ(saved(two), two);
}

TEST(LevelText, ASignKeepsItsOwnSpacesAndMarks) {
    for (const char* text : {"   IN THE MIDDLE", "```", "~~~", "[/code]", "> QUOTED", "--", "&amp;"})
        for (const auto& [way, bytes] : ways_of_saving(with_sign(text)))
            EXPECT_EQ(saved(bytes), with_sign(text)) << way;
}

TEST(LevelText, AFenceIsNoPartOfTheLevel) {
    for (const auto& [open, close] :
         {std::pair{"```\n", "\n```\n"}, {"```text\n", "\n```"}, {"~~~\n", "\n~~~\n"}, {"[code]", "[/code]"}})
        for (const std::string& clean : {sample_level(), sample_grid(), with_sign("")}) {
            EXPECT_EQ(saved(open + clean + close), saved(clean)) << open;
            EXPECT_EQ(read("Mine:\n" + (open + clean) + close + "\nEnjoy").notes, (Texts{"Mine:", "Enjoy"})) << open;
        }
    EXPECT_EQ(saved("> " + replace_all(sample_level(), "\r\n", "\r\n> ")), sample_level());
}

TEST(LevelText, IsWindows1252UnlessThatWouldLoseALetter) {
    EXPECT_EQ(read(with_sign("REN\xC9 \x80")).sign_texts, Texts{"RENÉ €"});
    EXPECT_EQ(saved(with_sign("RENÉ €")), with_sign("REN\xC9 \x80"));
    // The first two end in the byte of a no-break space, and the last would be É if it were Windows-1252.
    for (const char* text : {"ПРИВЕТ, МИР", "voilà ść à", "洞窟 🐍", "Ã‰"}) {
        const auto [level, warnings] = parsed_level("\xEF\xBB\xBF" + with_sign(text));
        EXPECT_EQ(level.sign_texts, Texts{text});
        EXPECT_EQ(format_level(level), with_sign(text));
        EXPECT_EQ(read(level_as_text(level)), level);
        EXPECT_TRUE(warnings.empty());
    }
    std::string wide = "\xFF\xFE";
    for (const char c : with_sign("~"))
        wide += c == '~' ? std::string("\x2F\x04\x3D\xD8\x0D\xDC") : std::string{c, '\0'};
    EXPECT_EQ(read(wide).sign_texts, Texts{"Я🐍"});
}

TEST(LevelText, TheBytesOfAnotherCodePageSurvive) {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        std::string text = "\xFF";
        for (int count = 0; count < 20; ++count) text += static_cast<char>(0x80 + (random() % 0x80));
        EXPECT_EQ(saved(with_sign(text + '!')), with_sign(text + '!'));
    }
}

}  // namespace
}  // namespace whipcrack
