#include "storage/original_files.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numeric>

#include "game/world/statistics.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

/// Laid out as the original's file is, with the numbers 1 to 89.
std::string sample_stats() {
    std::string text = "+-------+\r\n| TITLE |\r\n+-------+\r\n\r\n";
    int number = 0;
    while (number < 14) text += fmt::format("SOME DEED:          {}\r\n", ++number);
    for (const auto& [heading, rows] : {std::pair{"DEATHS", 16}, {"DEATHS", 24}, {"DEATHS", 12}, {"KILLS", 23}}) {
        text += fmt::format("\r\nKIND         {}\r\n------+------\r\n", heading);
        for (int row = 0; row < rows; ++row) text += fmt::format(" ???        | {}\r\n", ++number);
        if (rows == 16 || rows == 23) text += "------+------\r\n TOTAL      | 999\r\n";
    }
    return text;
}

TEST(OriginalFiles, StatsReadHoweverTheyAreSaved) {
    Totals wanted{};
    std::iota(wanted.begin(), wanted.end(), 1);
    for (const auto& [way, bytes] : ways_of_saving(sample_stats()))
        EXPECT_EQ(parse_original_stats(bytes, "stats.txt"), wanted) << way;
}

TEST(OriginalFiles, BrokenStatsGetTheLineAndCause) {
    const auto complaint = [](const std::string& text) {
        return complaint_of([&] { parse_original_stats(text, "s"); });
    };
    const std::string stats = sample_stats();
    EXPECT_TRUE(has_text(complaint(""), "s:1: cut short"));
    EXPECT_TRUE(has_text(complaint("Dear diary"), "s:1: 'Dear diary' is not a line"));
    EXPECT_TRUE(has_text(complaint(stats.substr(0, stats.find("| 88") + 4)), "kills.olmec is missing"));
    EXPECT_TRUE(has_text(complaint(replace_all(stats, " 2\r", " two\r")), "s:6: chests.opened"));
    EXPECT_TRUE(has_text(complaint(replace_all(stats, " ???        | 20\r\n", "")), "has 15 rows, not 16"));
    EXPECT_TRUE(has_text(complaint(stats + "x | 1"), "more than its 23 rows"));
    EXPECT_TRUE(has_text(complaint(stats + "MORE KILLS\nx | 1"), "one table too many"));
}

TEST(OriginalFiles, OurStatisticsFallOnTheOriginalsRows) {
    Statistics statistics{.crates_opened = 1, .dice_games_lost = 14};
    statistics.deaths_by_level[15] = 30;
    statistics.deaths[Cause::Ghost] = 54;
    statistics.deaths[Cause::Lava] = 66;
    statistics.kills[Cause::Frog] = 75;
    statistics.kills[Cause::FireFrog] = 77;
    statistics.kills[Cause::Olmec] = 89;
    statistics.kills[Cause::MagmaMan] = statistics.deaths[Cause::Unrecorded] = 1000;
    Totals wanted{};
    for (const int row : {1, 14, 30, 54, 66, 75, 77, 89}) wanted[row - 1] = row;
    EXPECT_EQ(totals_of(statistics), wanted);
    EXPECT_EQ(total_name(29), "deaths.level-16");
    EXPECT_EQ(total_name(75), "kills.monkey");
}

TEST(OriginalFiles, AFolderReplacesOnlyWhatItHas) {
    const Scratch scratch;
    scratch.write("Stats.TXT", sample_stats());
    scratch.write("gamepad.cfg", "1\n2\n3\n4\n-1\n-2\n7\n8\n9");
    for (const auto& [way, bytes] : ways_of_saving("1\r\n0\r\n1\r\n0\r\n2\r\n99\r\n-4\r\n")) {
        scratch.write("settings.cfg", bytes);
        Save save{.records = {.wins = 3}, .keys = {'W'}};
        for (int time = 0; time < 2; ++time) read_original_files(scratch.folder()).put_into(save);
        EXPECT_EQ(save.settings, (Settings{true, false, true, false, 2, 17, 0})) << way;
        EXPECT_EQ(save.totals.back(), 89);
        EXPECT_EQ(save.gamepad[5], -2);
        EXPECT_EQ(save.keys[0], 'W');
        EXPECT_EQ(save.records.wins, 3);
    }
}

TEST(OriginalFiles, AreFoundFromTheExecutableOrTheFolderAroundIts) {
    const Scratch scratch;
    std::filesystem::create_directory(scratch.path("game.exe"));
    scratch.write("game.exe/stats.txt", sample_stats());
    for (const std::string& path : {scratch.write("game.exe/Spelunky.exe", "MZ"), scratch.path("")})
        EXPECT_EQ(read_original_files(path).totals.value_or(Totals{}).back(), 89) << path;
}

TEST(OriginalFiles, SayWhatIsWrongWithAPath) {
    const Scratch scratch;
    const auto complaint = [](const std::string& path) { return complaint_of([&] { read_original_files(path); }); };
    EXPECT_TRUE(has_text(complaint(scratch.path("")), "this folder has no stats.txt"));
    EXPECT_TRUE(has_text(complaint(scratch.path("nowhere")), "No such file"));
    EXPECT_TRUE(has_text(complaint(scratch.write("Game.zip", "PK")), "give the original's folder"));
    EXPECT_TRUE(has_text(complaint(scratch.write("old keys (1).cfg", "38\ndown\n")), ".cfg:2: each of the 12"));
    EXPECT_TRUE(has_text(complaint(scratch.write("keys.cfg", "38\n256\n")), "keys.cfg:2: "));
}

}  // namespace
}  // namespace whipcrack
