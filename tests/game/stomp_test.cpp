// Landing on monsters, and being bitten by them.
#include <fmt/core.h>

#include "game/stage.hpp"

namespace whipcrack {
namespace {

/// Rows with `depth` empty ones between the entrance and `bottom`.
Rows shaft(std::size_t depth, const Rows& bottom) {
    Rows rows{"@"};
    rows.resize(1 + depth);
    rows.insert(rows.end(), bottom.begin(), bottom.end());
    return rows;
}

/// A Snake with nowhere to go. It settles with its middle at x = 75 and its top at y = 80.
const Rows snake_on_a_pillar = shaft(3, {"   n", "   1"});

/// Tries one monster in mid-air, from any side.
class Touches {
public:
    Touches(const Pack& pack, char tile) : pack_(&pack), rows_(shaft(3, {"   " + std::string(1, tile)})) {}

    /// What happens on the frame when he falls to that point: "stomp", "bite" or "nothing".
    [[nodiscard]] std::string at(int x, int y) const {
        const Moment now = after(x, y);
        if (now.run.life < 4 || now.player.stunned) return "bite";
        return now.hero.vy < 0 ? "stomp" : "nothing";
    }
    [[nodiscard]] int hearts_lost_at(int x, int y) const { return 4 - after(x, y).run.life; }

private:
    [[nodiscard]] Moment after(int x, int y) const {
        return Scene(*pack_, staged(rows_, fmt::format("at {} {}; frames 1", x, y - 1))).last();
    }

    const Pack* pack_;
    Rows rows_;
};

TEST_P(Mechanics, S1_TouchReachesTwelvePixelsFromTheMiddle) {
    const Touches snake(pack(), 'n');  // Its middle is at x = 75.
    for (const auto& [y, touch] : {std::pair{80, "stomp"}, {90, "bite"}}) {
        EXPECT_EQ(snake.at(75 - 13, y), "nothing");
        EXPECT_EQ(snake.at(75 - 12, y), touch);
        EXPECT_EQ(snake.at(75 + 12, y), touch);
        EXPECT_EQ(snake.at(75 + 13, y), "nothing");
    }
}

TEST_P(Mechanics, S2_AStompIsFromAboveTopPlusEight) {
    const Touches snake(pack(), 'n');  // Its top is at y = 80.
    EXPECT_EQ(snake.at(75, 80 + 7), "stomp");
    EXPECT_EQ(snake.at(75, 80 + 8), "bite");
}

TEST_P(Mechanics, S2_OnTheGroundHeIsBittenHoweverHigh) {
    const Scene scene = play({"@", "", "", "", "  1n1", "  111"}, "at 64 72; frames 5");
    EXPECT_LT(scene.last().hero.y, scene.last()[Kind::Snake].y + 8);
    EXPECT_EQ(scene.history(hearts()), "?");
    EXPECT_EQ(scene.history(hit_points(Kind::Snake)), "1");
}

TEST_P(Mechanics, S2_ABiteLeavesHimInvincibleForThirtyFrames) {
    const Scene scene = play({"111111",  //
                              "  1@n1",  //
                              "111111"},
                             "0 hold right 70; frames 70");
    EXPECT_EQ(scene.history(hearts()), "4, 3 at 4, 2 at 34, 1 at 64");
}

TEST_P(Mechanics, S3_DamageRisesWithEverySixteenFallSteps) {
    const Rows rows = shaft(30, {"   n", "   1"});
    for (const auto& [steps, damage] : {std::pair{10, 1}, {15, 1}, {16, 2}, {31, 2}, {32, 3}, {47, 3}, {48, 4}}) {
        for (const int shoes : {0, 1}) {
            // He reaches the Snake on frame `steps`, the first frame of a fall being no step yet.
            const Scene scene = play(
                rows, fmt::format("set spike-shoes {}; at 75 {}; frames {}", shoes, 548 - (10 * steps), steps + 1));
            EXPECT_EQ(scene[steps - 1].player.frames_falling, steps - 1);
            EXPECT_EQ(scene.history(hit_points(Kind::Snake)),
                      fmt::format("1, {} at {}", 1 - (shoes == 1 ? 3 * damage : damage), steps));
        }
    }
}

TEST_P(Mechanics, S3_SpikeShoesDrawBlood) {
    EXPECT_EQ(play(snake_on_a_pillar, "at 75 60; frames 6").history(number_of(Kind::Blood)), "0");
    EXPECT_EQ(play(snake_on_a_pillar, "set spike-shoes 1; at 75 60; frames 6").history(number_of(Kind::Blood)),
              "0, 1 at 5");
}

TEST_P(Mechanics, S4_HeBouncesAndTheCountRestarts) {
    const Scene scene = play(shaft(19, {"  1n1", "  111"}), "at 72 48; frames 70");
    EXPECT_EQ(scene.history(hit_points(Kind::Snake)), "1, -2 at 32, none at 33");
    EXPECT_EQ(scene[31].hero.vy.raw(), 10);
    EXPECT_EQ(scene[32].hero.vy.raw(), -8);
    EXPECT_EQ(scene[31].player.frames_falling, 31);
    EXPECT_EQ(scene[32].player.frames_falling, 0);
    EXPECT_EQ(scene.history(stance()), "?");
    EXPECT_EQ(scene.history(hearts()), "4");

    EXPECT_DOUBLE_EQ(play(snake_on_a_pillar, "at 75 60; frames 6")[5].hero.vy.raw(), -6 - (0.2 * 6));
}

TEST_P(Mechanics, S5_TheMonsterDiesInItsOwnNextStep) {
    const Scene scene = play(snake_on_a_pillar, "at 75 60; frames 10");
    EXPECT_EQ(scene.history(hit_points(Kind::Snake)), "1, 0 at 5, none at 6");
    EXPECT_EQ(scene[5].run.kills, 0);
    EXPECT_EQ(scene[6].run.kills, 1);
}

TEST_P(Mechanics, S6_RisingIntoABatKillsIt) {
    const Scene scene = play({"111111",  //
                              "   b  ",  //
                              "      ",  //
                              " @    ",  //
                              "111111"},
                             "9 hold Z 10; 11 hold right 9; frames 20");
    EXPECT_EQ(scene.history(hit_points(Kind::Bat)), "1, 0 at 15, none at 16");
    EXPECT_LT(scene[15].hero.y, scene[14].hero.y);
    EXPECT_DOUBLE_EQ(scene[15].hero.vy.raw(), -6 - (0.2 * -1.9));
    EXPECT_EQ(scene.history(hearts()), "4");
}

TEST_P(Mechanics, S7_HeFallsOnePixelFasterEachStepUpToTen) {
    const Scene scene = play({"@"}, "frames 32");
    for (int frame = 0; frame < 32; ++frame) EXPECT_EQ(scene[frame].hero.vy.raw(), std::min(frame + 1, 10));
    EXPECT_EQ((scene[15].hero.y - scene[-1].hero.y).raw(), (7 * 16) + 3);
    EXPECT_EQ((scene[31].hero.y - scene[-1].hero.y).raw(), (17 * 16) + 3);
}

TEST_P(Mechanics, S8_ACavemanBreaksALongFall) {
    const std::string drop = "seed 1; at 75 38; frames 90";
    const Scene onto_him = play(shaft(19, {"   h", "111111111"}), drop);
    EXPECT_EQ(onto_him.history(hit_points(Kind::Caveman)), "3, 0 at 33");
    EXPECT_EQ(onto_him.history(hearts()), "4");
    EXPECT_EQ(play(shaft(19, {"", "111111111"}), drop).history(hearts()), "4, 2 at 37");
}

TEST_P(Mechanics, S9_SpikeShoesFinishAWhippedCaveman) {
    const Scene scene = play({"1           1",  //
                              "1           1",  //
                              "1           1",  //
                              "1   @h      1",  //
                              "1111111111111"},
                             "set spike-shoes 1; 0 hold X 1; 12 hold right 10; 223 hold Z 8; frames 247");
    EXPECT_EQ(scene.history(hit_points(Kind::Caveman)), "3, 2 at 5, -1 at 236");
    EXPECT_EQ(scene.history(mood(Kind::Caveman)), "calm, stunned at 5, calm at 229, stunned at 236, dead at 246");
}

TEST_P(Mechanics, S10_SomeMonstersHaveTheirOwnReach) {
    struct Reach {
        char tile;
        int middle, across, down;
    };
    for (const auto& [tile, middle, across, down] : {Reach{'h', 75, 8, 5}, {'!', 72, 8, 5}, {'S', 80, 16, 16}}) {
        SCOPED_TRACE(tile);
        const Touches monster(pack(), tile);  // Its top is at y = 80.
        EXPECT_EQ(monster.at(middle - across - 1, 80), "nothing");
        EXPECT_EQ(monster.at(middle - across, 80), "stomp");
        EXPECT_EQ(monster.at(middle + across, 80), "stomp");
        EXPECT_EQ(monster.at(middle + across + 1, 80), "nothing");
        EXPECT_EQ(monster.at(middle, 80 + down - 1), "stomp");
        EXPECT_EQ(monster.at(middle, 80 + down), "bite");
    }
}

TEST_P(Mechanics, S10_AGiantSpiderBitesTwiceAsHard) {
    EXPECT_EQ(Touches(pack(), 'h').hearts_lost_at(75, 90), 1);
    EXPECT_EQ(Touches(pack(), 'S').hearts_lost_at(80, 98), 2);
}

/// The monster's hit points as he drops on it, to meet it on his `steps`th step.
std::string drop_on(const Pack& pack, char tile, int steps, const std::string& more = "") {
    const Rows rows = shaft(9, {"   " + std::string(1, tile), "111111111"});
    const std::string script = fmt::format("at 96 {}; frames {}; {}", 210 - (10 * steps), steps + 1, more);
    return Scene(pack, staged(rows, script)).history(hit_points(Kind::Enemy));
}

TEST_P(Mechanics, Q1_AShopkeeperRoundsFallStepsUp) {
    EXPECT_EQ(drop_on(pack(), '!', 16), "20, 19 at 16");
    EXPECT_EQ(drop_on(pack(), '!', 17), "20, 18 at 17");
    EXPECT_EQ(drop_on(pack(), '!', 16, "set spike-shoes 1"), "20, 17 at 16");
    EXPECT_EQ(drop_on(pack(), '!', 17, "set spike-shoes 1"), "20, 14 at 17");
}

const std::string rising_stomp = "at 96 72; 0 hold Z 8; frames 8";

TEST_P(Mechanics, Q2_ARisingStompStunsAShopkeeperAndTakesNothing) {
    const Scene keeper = play(shaft(2, {"    !", "111111111"}), rising_stomp);
    EXPECT_EQ(keeper.history(mood(Kind::Shopkeeper)), "calm, stunned at 0");
    EXPECT_EQ(keeper.history(hit_points(Kind::Shopkeeper)), "20");
    EXPECT_DOUBLE_EQ(keeper[0].hero.vy.raw(), -6 - (0.2 * -4));
    EXPECT_EQ(play(shaft(2, {"    h", "111111111"}), rising_stomp).history(hit_points(Kind::Caveman)), "3, 2 at 0");
}

TEST_P(Mechanics, Q4_TheRoundingsDifferOnlyOnTheSixteenthStep) {
    EXPECT_EQ(drop_on(pack(), 'h', 15), "3, 2 at 15");
    EXPECT_EQ(drop_on(pack(), '!', 15), "20, 19 at 15");
    EXPECT_EQ(drop_on(pack(), 'h', 16), "3, 1 at 16");
    EXPECT_EQ(drop_on(pack(), '!', 16), "20, 19 at 16");
    EXPECT_EQ(drop_on(pack(), 'h', 17), "3, 1 at 17");
    EXPECT_EQ(drop_on(pack(), '!', 17), "20, 18 at 17");
}

TEST_P(Mechanics, Q5_NoSettingMakesARisingStompHurt) {
    for (unsigned on = 0; on < 16; ++on) {
        const Scene scene = play(shaft(2, {"    !", "111111111"}),
                                 fmt::format("settings {} {} {} {} 3 15 15; {}", on & 1U, (on >> 1U) & 1U,
                                             (on >> 2U) & 1U, on >> 3U, rising_stomp));
        EXPECT_EQ(scene.history(mood(Kind::Shopkeeper)), "calm, stunned at 0");
        EXPECT_EQ(scene.history(hit_points(Kind::Shopkeeper)), "20");
    }
}

}  // namespace
}  // namespace whipcrack
