#include "formats/save/save.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr HighScores veteran{9'250'000, 8'000'500, 7'000'150, 6'000'010, 5'000'040,
                             4'000'003, 3'000'037, 2'012'345, 1'000'000, 120'399};

TEST(Records, NameTheOriginalsTenNumbers) {
    EXPECT_EQ(records_of(veteran), (Records{false, 250'000, 500, 150, 10, 40, 3, 37, 12, 3, 99, 2, 12'345}));
    EXPECT_EQ(high_scores_of({}), HighScores{});
    EXPECT_EQ(high_scores_of({.first_time = false}),
              (HighScores{9e6, 8e6, 7e6, 6e6, 5e6, 4e6, 3e6, 2'100'001, 1'200'001, 0}));
}

TEST(Records, KeepEveryStageOfTheTunnels) {
    const std::vector<std::array<int, 3>> stages{{100'001, 200'001, 0}, {7, 200'001, 0}, {0, 200'001, 1}, {0, 7, 1},
                                                 {300'001, 0, 2},       {7, 0, 2},       {0, 0, 3}};
    for (const auto& [odd, even, open] : stages) {
        HighScores scores = veteran;
        scores[7] = 2e6 + odd;
        scores[8] = 1e6 + even;
        EXPECT_EQ(records_of(scores).shortcuts, open);
        EXPECT_EQ(high_scores_of(records_of(scores)), scores);
    }
}

TEST(Records, MergeTheBestOfTwoGames) {
    const Records before{.money = 10, .seconds = 900, .kills = 5, .plays = 4};
    const Records other{.money = 90, .seconds = 700, .kills = 6, .plays = 6, .owed = 50};
    const Records ours{.money = 50, .seconds = 800, .kills = 9, .plays = 5, .shortcuts = 1, .owed = 200'001};
    const Records both{.money = 90, .seconds = 700, .kills = 9, .plays = 7, .shortcuts = 1, .owed = 200'001};
    EXPECT_EQ(merged(other, before, ours), both);
    EXPECT_EQ(merged(ours, before, other), both);
    EXPECT_EQ(merged(before, before, ours), ours);
}

TEST(Records, AResetLasts) {
    const Records before = records_of(veteran);
    const Records reset{.first_time = false};
    EXPECT_EQ(merged(before, before, reset), reset);
    Records after = before;
    ++after.plays;
    EXPECT_EQ(merged(reset, before, after), (Records{.first_time = false, .plays = 1}));
}

TEST(Records, UnlockAtTheirThresholds) {
    EXPECT_TRUE(unlocks({.money = 199'999, .seconds = 601, .kills = 119, .saves = 7}).empty());
    EXPECT_EQ(unlocks({.money = 200'000, .seconds = 600, .kills = 120, .saves = 8}).size(), 5U);
}

Save full_save() {
    Save save{.records = records_of(veteran), .settings = {true, false, true, false, 2, 0, 17}};
    std::iota(save.totals.begin(), save.totals.end(), 1);
    save.keys = {0, 1, 9, '#', '0', 'A', 96, 112, 186, 255, 13, 32};
    std::iota(save.gamepad.begin(), save.gamepad.end(), -2);
    return save;
}

TEST(SaveFile, ReadsBackHoweverItIsSaved) {
    const std::string text = format_save(full_save());
    EXPECT_TRUE(has_text(text, "# Unlocked: the shortcut to level 9\n"));
    for (const auto& [way, bytes] : ways_of_saving(replace_all(text, "\n", "\r\n")))
        EXPECT_EQ(parse_save(bytes, "save"), full_save()) << way;
}

TEST(SaveFile, AMissingFieldHasItsDefault) {
    EXPECT_EQ(parse_save("whipcrack-save 1\nscores.wins 2\nend", "save"), Save{.records = {.wins = 2}});
}

TEST(SaveFile, IsRefusedWhereverItIsCutShort) {
    const std::string text = format_save(full_save());
    for (std::size_t size = 0; size + 1 < text.size(); size += 7)
        EXPECT_THROW(parse_save(text.substr(0, size), "save"), BadInput) << size;
}

TEST(SaveFile, NamesTheLineAndCauseOfDamage) {
    const auto complaint = [](const std::string& lines) {
        return complaint_of([&] { parse_save("whipcrack-save 1\n" + lines + "\nend\n", "save"); });
    };
    EXPECT_TRUE(has_text(complaint("scores.gold 1"), "save:2: unknown field 'scores.gold'"));
    EXPECT_TRUE(has_text(complaint("scores.sun 100"), "save:2: scores.sun"));
    EXPECT_TRUE(has_text(complaint("kills.bat -1"), "save:2: kills.bat"));
    EXPECT_TRUE(has_text(complaint("settings.gamepad 1"), "must be yes or no"));
    EXPECT_TRUE(has_text(complaint("keys.up north"), "unknown button"));
    EXPECT_TRUE(has_text(complaint("dice.won 1\ndice.won 2"), "save:3: dice.won is there twice"));
    EXPECT_TRUE(has_text(complaint("end"), "save:3: there is more"));
    EXPECT_THROW(parse_save("whipcrack-save 2 and {anything}", "save"), NewerSave);
}

}  // namespace
}  // namespace whipcrack
