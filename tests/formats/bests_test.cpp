#include "formats/save/bests.hpp"

#include <gtest/gtest.h>

#include <random>

#include "storage/board.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

TEST(BestTimes, TheBestRunIsTheFurthestAndThenTheSoonest) {
    Bests bests;
    EXPECT_TRUE(bests.note_run("any", {{100, 3000}}));
    EXPECT_FALSE(bests.note_run("any", {{90, 3000}}));
    EXPECT_TRUE(bests.note_run("any", {{120, 2970}}));
    EXPECT_TRUE(bests.note_run("any", {{500, 9000}, {900, 20'000}}));
    EXPECT_FALSE(bests.note_run("any", {{10, 300}}));
    EXPECT_FALSE(bests.note_run("low", {}));
}

TEST(BestTimes, SegmentsAreTheLeastOfAnyRunsAndAllReadsBackHoweverItIsSaved) {
    std::mt19937 random(1);
    Bests bests{.attempts = 40};
    std::vector least(16, 1000);
    for (int attempt = 0; attempt < bests.attempts; ++attempt) {
        Laps run;
        for (std::size_t level = 0, levels = random() % 17; level < levels; ++level) {
            const int frames = 1 + static_cast<int>(random() % 999);
            least[level] = std::min(least[level], frames);
            const int total = frames + (run.empty() ? 0 : run.back().frames);
            run.push_back({total, 30 * total});
        }
        bests.note_segments(run);
        bests.note_run(attempt % 2 == 0 ? "any" : "no-gold", run);
        ASSERT_EQ(parse_bests(format_bests(bests), "times"), bests);
    }
    for (std::size_t level = 0; level < bests.segments.size(); ++level)
        EXPECT_EQ(bests.segments[level], (Lap{least[level], 30 * least[level]}));
    for (const auto& [way, text] : ways_of_saving(replace_all(format_bests(bests), "\n", "\r\n")))
        EXPECT_EQ(parse_bests(text, "times"), bests) << way;
}

TEST(BestTimes, FaultsAreNamed) {
    for (const auto& [text, cause] : {std::pair{"attempts 1", "times:1: best times start with"},
                                      {"whipcrack-bests 2", "need a newer Whipcrack"},
                                      {"whipcrack-bests 1\nsplit ../up 1 1", "times:2: a category has only letters"},
                                      {"whipcrack-bests 1\nsegment 1", "the milliseconds"}})
        EXPECT_TRUE(has_text(complaint_of([&] { parse_bests(text, "times"); }), cause));
}

TEST(BestTimes, LiveSplitGetsBothClocksAndASegmentForEachLevel) {
    Bests bests{.attempts = 3};
    const Laps run{{300, 8010}, {2100, 61'500}};
    bests.note_segments(run);
    bests.note_run("any", run);
    const std::string text = format_livesplit(bests, "any", "any%", 13);
    EXPECT_TRUE(has_text(text, "Best\"><RealTime>00:01:10.000</RealTime><GameTime>00:01:01.500</GameTime>"));
    EXPECT_TRUE(has_text(text, "<BestSegmentTime><RealTime>00:01:00.000</RealTime><GameTime>00:00:53.490</GameTime>"));
    EXPECT_TRUE(has_text(text, "<Name>Level 16</Name>"));
    EXPECT_FALSE(has_text(text, "Level 12"));
}

TEST(BestTimes, ABoardLosesNeitherADamagedFileNorARunWhoseTimesAreGone) {
    const Scratch scratch;
    const Board board(scratch.folder(), "mine");
    scratch.write("bests/mine.any.txt", "frames 7\n");
    board.keep_run("any", {.frames = 9});
    EXPECT_EQ(scratch.read("bests/mine.any.earlier-1.txt"), "frames 7\n");
    scratch.write("bests/mine.times", "what");
    EXPECT_TRUE(has_text(complaint_of([&] { board.change([](Bests&) {}); }), "mine.times:1"));
    EXPECT_EQ(scratch.read("bests/mine.times"), "what");
}

}  // namespace
}  // namespace whipcrack
