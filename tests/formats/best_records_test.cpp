#include <gtest/gtest.h>

#include "formats/save/records.hpp"

namespace whipcrack {
namespace {

constexpr Records winner{.first_time = false, .money = 900, .seconds = 700, .plays = 4, .wins = 3, .owed = 40'000};
constexpr Records digger{.first_time = false, .money = 5000, .plays = 1, .sun = 7, .shortcuts = 1, .owed = 200'000};

TEST(BestRecords, TakeTheBetterOfEachFromEitherSide) {
    constexpr Records best{.first_time = false,
                           .money = 5000,
                           .seconds = 700,
                           .plays = 4,
                           .wins = 3,
                           .sun = 7,
                           .shortcuts = 1,
                           .owed = 200'000};
    EXPECT_EQ(best_of(winner, digger), best);
    EXPECT_EQ(best_of(digger, winner), best);
    EXPECT_EQ(best_of(best, digger), best);
}

TEST(BestRecords, TakeTheFasterWinAndTheSmallerDebt) {
    Records faster = winner;
    faster.seconds = 650;
    faster.owed = 10'000;
    EXPECT_EQ(best_of(winner, faster), faster);
    EXPECT_EQ(best_of(faster, winner), faster);
}

TEST(BestRecords, AreNotChangedByANewPlayersOrByTheirOwn) {
    EXPECT_EQ(best_of(winner, {}), winner);
    EXPECT_EQ(best_of(winner, winner), winner);
}

}  // namespace
}  // namespace whipcrack
