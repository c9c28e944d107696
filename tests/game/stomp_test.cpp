// Landing on monsters, and being bitten by them.
#include <fmt/format.h>

#include <array>

#include "game/stage.hpp"

namespace whipcrack {
namespace {

enum class Rounds : std::uint8_t { Down, Up };
enum class Reacts : std::uint8_t { Not, Stunned };

struct Stomped {
    Kind kind;
    int middle;  ///< From its left.
    int across;  ///< Its reach, from its middle.
    int down;    ///< From its top, to where a stomp becomes a bite.
    int bite;    ///< Hearts. One that throws him takes none.
    Rounds rounds;
    Reacts reacts;
    bool enraged = false;  ///< It must be, to touch him.
};

const auto stomped = std::to_array<Stomped>({
    {Kind::Bat, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Snake, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Spider, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Skeleton, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Caveman, 8, 8, 5, 1, Rounds::Down, Reacts::Stunned},
    {Kind::GiantSpider, 16, 16, 16, 2, Rounds::Down, Reacts::Not},
    {Kind::Shopkeeper, 8, 8, 5, 0, Rounds::Up, Reacts::Stunned, true},
    {Kind::Frog, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::FireFrog, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Zombie, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Vampire, 8, 8, 5, 1, Rounds::Down, Reacts::Stunned},
    {Kind::Alien, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Ufo, 8, 12, 8, 1, Rounds::Down, Reacts::Not},
    {Kind::Yeti, 8, 8, 5, 0, Rounds::Up, Reacts::Stunned},
    {Kind::YetiKing, 16, 16, 8, 0, Rounds::Up, Reacts::Not},  // He is harmless only in a custom level.
    {Kind::Hawkman, 8, 8, 5, 0, Rounds::Down, Reacts::Stunned},
    {Kind::TombLord, 16, 16, 8, 2, Rounds::Down, Reacts::Not},
});

struct Drop {
    int steps;
    int rounded_down;
    int rounded_up;

    [[nodiscard]] int damage_to(const Stomped& it) const { return it.rounds == Rounds::Up ? rounded_up : rounded_down; }
};

constexpr auto drops = std::to_array<Drop>(
    {{1, 1, 1}, {15, 1, 1}, {16, 2, 1}, {17, 2, 2}, {31, 2, 2}, {32, 3, 2}, {33, 3, 3}, {47, 3, 3}, {48, 4, 3}});

/// Rows with `depth` empty ones between the entrance and `bottom`.
Rows shaft(std::size_t depth, const Rows& bottom) {
    Rows rows{"@"};
    rows.resize(1 + depth);
    rows.insert(rows.end(), bottom.begin(), bottom.end());
    return rows;
}

/// A Snake with nowhere to go. It settles with its middle at x = 75 and its top at y = 80.
const Rows snake_on_a_pillar = shaft(3, {"   n", "   1"});

/// The monster appears on his `steps`th step down, so that it ends `where` from the middle of the monster's top.
/// The first frame of a fall is no step yet.
Moment falling_on(const Pack& pack, const Stomped& it, int steps, Point where, const std::string& script = "") {
    const Dummy dummy{it.kind, {-where.x - it.middle, std::min(steps + 1, 10) - where.y}, steps, it.enraged};
    return Trial(pack, staged({"@"}, fmt::format("at 200 24; frames {}; {}", steps + 1, script)), holding(dummy))
        .last();
}

Point stomping_spot(const Stomped& it) { return {0, it.down - 1}; }

int damage(const Moment& now, const Stomped& it) { return Dummy::hit_points - now.hit_points(it.kind); }

std::string touch(const Moment& now, const Stomped& it) {
    if (now.run.life < 4 || now.player.stunned || now.player.frames_invincible > 0) return "bite";
    return damage(now, it) > 0 ? "stomp" : "nothing";
}

TEST_P(Mechanics, S1_S10_EachMonsterReachesSoFarAcross) {
    for (const Stomped& it : stomped) {
        SCOPED_TRACE(info(it.kind).name);
        const auto at = [&](int across, int down) { return touch(falling_on(pack(), it, 1, {across, down}), it); };
        // On the right, some are too slim to touch him from as far as they reach.
        EXPECT_EQ(at(-it.across, it.down - 1), "stomp");
        EXPECT_EQ(at(-it.across, it.down), "bite");
        for (const int beyond : {-it.across - 1, it.across + 1}) {
            EXPECT_EQ(at(beyond, it.down - 1), "nothing");
            EXPECT_EQ(at(beyond, it.down), "nothing");
        }
    }
}

TEST_P(Mechanics, S2_S10_Q3_AStompIsFromAboveAndLowerHeIsBitten) {
    for (const Stomped& it : stomped) {
        SCOPED_TRACE(info(it.kind).name);
        const Moment above = falling_on(pack(), it, 1, stomping_spot(it));
        EXPECT_EQ(touch(above, it), "stomp");
        EXPECT_EQ(mood(it.kind)(above) == "stunned", it.reacts == Reacts::Stunned);
        const Moment lower = falling_on(pack(), it, 1, {0, it.down});
        EXPECT_EQ(touch(lower, it), "bite");
        EXPECT_EQ(lower.run.life, 4 - it.bite);
        EXPECT_EQ(damage(lower, it), it.kind == Kind::Vampire ? -1 : 0);  // It drinks the blood that it draws.
    }
}

TEST_P(Mechanics, S10_TheYetiKingBitesForTwoInAGeneratedLevel) {
    const Trial scene(pack(), scripted("start level 9; frames 6"), holding({Kind::YetiKing, {-16, -24}, 5}));
    EXPECT_EQ(scene.history(hearts()), "4, 2 at 5");
}

TEST_P(Mechanics, S10_AMonkeyHasAShortReachAndLosesOneHoweverHard) {
    const Stomped monkey{.kind = Kind::Monkey, .middle = 8};
    EXPECT_EQ(damage(falling_on(pack(), monkey, 33, {-4, 1}, "set spike-shoes 1"), monkey), 1);
    EXPECT_EQ(touch(falling_on(pack(), monkey, 1, {-5, 1}), monkey), "nothing");
    const Moment lower = falling_on(pack(), monkey, 1, {0, 2});
    EXPECT_EQ(touch(lower, monkey), "nothing");
    EXPECT_EQ(lower.status(Kind::Monkey), "Clinging");
}

TEST_P(Mechanics, S10_AMantrapSwallowsWhoeverHasNoSpikeShoes) {
    const Stomped plant{.kind = Kind::Mantrap, .middle = 8};
    const Moment barefoot = falling_on(pack(), plant, 1, {0, 4});
    EXPECT_EQ(barefoot.status(Kind::Mantrap), "Eating");
    EXPECT_EQ(damage(barefoot, plant), 0);
    EXPECT_EQ(damage(falling_on(pack(), plant, 1, {-8, 4}, "set spike-shoes 1"), plant), 3);
    EXPECT_EQ(damage(falling_on(pack(), plant, 1, {-9, 4}, "set spike-shoes 1"), plant), 0);
    EXPECT_EQ(falling_on(pack(), plant, 1, {0, 5}, "set spike-shoes 1").status(Kind::Mantrap), "Eating");
}

TEST_P(Mechanics, S10_TheAlienBossIsStompedWhereverHisTopIsTouched) {
    const Stomped boss{.kind = Kind::AlienBoss, .middle = 16};
    EXPECT_EQ(damage(falling_on(pack(), boss, 16, {0, 7}), boss), 2);
    EXPECT_EQ(touch(falling_on(pack(), boss, 1, {-17, 7}), boss), "stomp");
    EXPECT_EQ(falling_on(pack(), boss, 1, {0, 8}).run.life, 3);
}

TEST_P(Mechanics, Q4_OnTheSixteenthStepAYetiLosesOneAndACavemanTwo) {
    const auto left_to = [](Kind monster) {
        const Real landing = play({"@"}, "at 200 24; frames 17").last().hero.y;
        return play({"@"}, "at 200 24; frames 17", adding(monster, {192, landing - 3}, 16)).last().hit_points(monster);
    };
    EXPECT_EQ(left_to(Kind::Yeti), 5 - 1);
    EXPECT_EQ(left_to(Kind::Caveman), 3 - 2);
}

TEST_P(Mechanics, S2_ASwimmerIsBittenWhereHeWouldHaveStomped) {
    const auto sinking_through = [](const std::string& tiles) {
        return play({"@", "", tiles, tiles, tiles, tiles, "1111111"}, "at 72 56; frames 6",
                    holding({Kind::Zombie, {-8, 2}, 5}))
            .last();
    };
    const Moment wet = sinking_through("1wwwww1");
    EXPECT_TRUE(wet.player.swimming);
    EXPECT_EQ(stance()(wet), "falling");
    EXPECT_LT(wet.hero.y, wet[Kind::Zombie].y + 8);
    EXPECT_EQ(std::pair(wet.run.life, wet.hit_points(Kind::Zombie)), std::pair(3, Dummy::hit_points));
    const Moment dry = sinking_through("1     1");
    EXPECT_EQ(std::pair(dry.run.life, dry.hit_points(Kind::Zombie)), std::pair(4, Dummy::hit_points - 1));
}

/// He stands on it at y = 88.
const Rows long_floor = shaft(4, {"111111111111111111"});

TEST_P(Mechanics, S2_OnTheGroundHeIsBittenHoweverHigh) {
    const Trial scene = play(long_floor, "at 72 88; frames 6", holding({Kind::Bat, {-8, -6}, 5}));
    EXPECT_LT(scene[5].hero.y, scene[5][Kind::Bat].y + 8);
    EXPECT_EQ(scene.history(hearts()), "4, 3 at 5");
    EXPECT_EQ(scene[5].hit_points(Kind::Bat), Dummy::hit_points);
}

TEST_P(Mechanics, S2_ABiteLeavesHimInvincibleForThirtyFrames) {
    EXPECT_EQ(play(long_floor, "at 72 88; frames 70", holding({Kind::Bat, {-8, -8}, 5})).history(hearts()),
              "4, 3 at 5, 2 at 35, 1 at 65");
}

TEST_P(Mechanics, S2_TheDeadStompNothing) {
    const Trial scene = play(snake_on_a_pillar, "set life 0; at 75 60; frames 20");
    EXPECT_TRUE(scene[0].player.dead);
    EXPECT_GT(scene.last().hero.x, 100) << "a bite knocks him aside";
    EXPECT_EQ(scene.history(hit_points(Kind::Snake)), "1");
}

TEST_P(Mechanics, S3_Q1_Q4_DamageGoesByFallStepsAndSpikeShoesTripleIt) {
    for (const Stomped& it : stomped) {
        for (const Drop& drop : drops) {
            SCOPED_TRACE(fmt::format("{} after {} steps", info(it.kind).name, drop.steps));
            EXPECT_EQ(damage(falling_on(pack(), it, drop.steps, stomping_spot(it)), it), drop.damage_to(it));
            EXPECT_EQ(damage(falling_on(pack(), it, drop.steps, stomping_spot(it), "set spike-shoes 1"), it),
                      3 * drop.damage_to(it));
        }
    }
}

TEST_P(Mechanics, S4_HeBouncesOffEveryMonster) {
    for (const Stomped& it : stomped) {
        for (const int steps : {1, 5, 20}) {
            SCOPED_TRACE(fmt::format("{} after {} steps", info(it.kind).name, steps));
            const Moment now = falling_on(pack(), it, steps, stomping_spot(it));
            EXPECT_DOUBLE_EQ(now.hero.vy.raw(), -6 - (0.2 * std::min(steps + 1, 10)));
            EXPECT_EQ(now.player.frames_falling, 0);
        }
    }
}

TEST_P(Mechanics, S6_Q2_ARisingStompTakesOneOrRoundedUpNothing) {
    for (const Stomped& it : stomped) {
        SCOPED_TRACE(info(it.kind).name);
        const Dummy dummy{it.kind, {-it.middle, 1 - it.down}, 4, it.enraged};
        const Trial scene = play(long_floor, "at 72 88; 0 hold Z 9; frames 5", holding(dummy));
        EXPECT_LT(scene[4].hero.y, scene[3].hero.y);
        EXPECT_LT(scene[4].hero.vy, -5);
        EXPECT_EQ(damage(scene[4], it), it.rounds == Rounds::Up ? 0 : 1);
        EXPECT_EQ(mood(it.kind)(scene[4]) == "stunned", it.reacts == Reacts::Stunned);
    }
}

TEST_P(Mechanics, S3_SpikeShoesDrawBlood) {
    EXPECT_EQ(play(snake_on_a_pillar, "at 75 60; frames 6").history(number_of(Kind::Blood)), "0");
    EXPECT_EQ(play(snake_on_a_pillar, "set spike-shoes 1; at 75 60; frames 6").history(number_of(Kind::Blood)),
              "0, 1 at 5");
}

TEST_P(Mechanics, S4_HeBouncesAndTheCountRestarts) {
    const Trial scene = play(shaft(19, {"  1n1", "  111"}), "at 72 48; frames 70");
    EXPECT_EQ(scene.history(hit_points(Kind::Snake)), "1, -2 at 32, none at 33");
    EXPECT_EQ(scene[31].hero.vy.raw(), 10);
    EXPECT_EQ(scene[32].hero.vy.raw(), -8);
    EXPECT_EQ(scene[31].player.frames_falling, 31);
    EXPECT_EQ(scene[32].player.frames_falling, 0);
    EXPECT_EQ(scene.history(stance()), "falling, jumping at 33, falling at 42, standing at 50");
    EXPECT_EQ(scene.history(hearts()), "4");

    EXPECT_DOUBLE_EQ(play(snake_on_a_pillar, "at 75 60; frames 6")[5].hero.vy.raw(), -6 - (0.2 * 6));
}

TEST_P(Mechanics, S5_TheMonsterDiesInItsOwnNextStep) {
    const Trial scene = play(snake_on_a_pillar, "at 75 60; frames 10");
    EXPECT_EQ(scene.history(hit_points(Kind::Snake)), "1, 0 at 5, none at 6");
    EXPECT_EQ(scene[5].run.kills, 0);
    EXPECT_EQ(scene[6].run.kills, 1);
}

TEST_P(Mechanics, S6_RisingIntoABatKillsIt) {
    const Trial scene = play({"111111",  //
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
    const Trial scene = play({"@"}, "frames 32");
    for (int frame = 0; frame < 32; ++frame) EXPECT_EQ(scene[frame].hero.vy.raw(), std::min(frame + 1, 10));
    EXPECT_EQ((scene[15].hero.y - scene[-1].hero.y).raw(), (7 * 16) + 3);
    EXPECT_EQ((scene[31].hero.y - scene[-1].hero.y).raw(), (17 * 16) + 3);
}

TEST_P(Mechanics, S8_ACavemanBreaksALongFall) {
    const std::string drop = "seed 1; at 75 38; frames 90";
    const Trial onto_him = play(shaft(19, {"   h", "111111111"}), drop);
    EXPECT_EQ(onto_him.history(hit_points(Kind::Caveman)), "3, 0 at 33");
    EXPECT_EQ(onto_him.history(hearts()), "4");
    EXPECT_EQ(play(shaft(19, {"", "111111111"}), drop).history(hearts()), "4, 2 at 37");
}

TEST_P(Mechanics, S9_SpikeShoesFinishAWhippedCaveman) {
    const Trial scene = play({"1           1",  //
                              "1           1",  //
                              "1           1",  //
                              "1   @h      1",  //
                              "1111111111111"},
                             "set spike-shoes 1; 0 hold X 1; 12 hold right 10; 223 hold Z 8; frames 247");
    EXPECT_EQ(scene.history(hit_points(Kind::Caveman)), "3, 2 at 5, -1 at 236");
    EXPECT_EQ(scene.history(mood(Kind::Caveman)), "calm, stunned at 5, calm at 229, stunned at 236, dead at 246");
}

const std::string rising_stomp = "at 96 72; 0 hold Z 8; frames 8";

TEST_P(Mechanics, Q2_ARisingStompStunsAShopkeeperAndTakesNothing) {
    const Trial keeper = play(shaft(2, {"    !", "111111111"}), rising_stomp);
    EXPECT_EQ(keeper.history(mood(Kind::Shopkeeper)), "calm, stunned at 0");
    EXPECT_EQ(keeper.history(hit_points(Kind::Shopkeeper)), "20");
    EXPECT_DOUBLE_EQ(keeper[0].hero.vy.raw(), -6 - (0.2 * -4));
    EXPECT_EQ(play(shaft(2, {"    h", "111111111"}), rising_stomp).history(hit_points(Kind::Caveman)), "3, 2 at 0");
}

TEST_P(Mechanics, Q2_ARisingStompStunsAYetiWhichKeepsAllFive) {
    const Trial yeti = play(shaft(2, {"    y", "111111111"}), rising_stomp);
    EXPECT_EQ(yeti.history(mood(Kind::Yeti)), "calm, stunned at 0");
    EXPECT_EQ(yeti.history(hit_points(Kind::Yeti)), "5");
}

TEST_P(Mechanics, Q5_NoSettingMakesARisingStompHurt) {
    for (unsigned on = 0; on < 16; ++on) {
        const Trial scene = play(shaft(2, {"    y", "111111111"}),
                                 fmt::format("settings {} {} {} {} 3 15 15; {}", on & 1U, (on >> 1U) & 1U,
                                             (on >> 2U) & 1U, on >> 3U, rising_stomp));
        EXPECT_EQ(scene.history(mood(Kind::Yeti)), "calm, stunned at 0");
        EXPECT_EQ(scene.history(hit_points(Kind::Yeti)), "5");
    }
}

}  // namespace
}  // namespace whipcrack
