// The whip, and what swings like it.
#include <fmt/format.h>

#include <array>
#include <set>

#include "game/core/play.hpp"
#include "game/monsters/creatures.hpp"
#include "game/stage.hpp"

namespace whipcrack {
namespace {

/// He stands at (72, 72), facing right.
const Rows open_floor{"", "", "", "   @", "1111111111"};

const Rows pillar{"", "", "", "   @", "   1"};

/// What one part of a swing does to a monster that stays in it.
struct Effect {
    int damage;
    std::string_view mood = "";  ///< That it brings on, if any.
};

struct Target {
    Kind kind;
    Effect wind_up;  ///< Out for 3 steps.
    Effect crack;    ///< Out for 7.
};

constexpr auto targets = std::to_array<Target>({
    {Kind::Bat, {3}, {7}},
    {Kind::Scarab, {3}, {7}},
    {Kind::Skeleton, {3}, {7}},
    {Kind::Snake, {3}, {7}},
    {Kind::Spider, {3}, {7}},
    {Kind::Caveman, {1, "stunned"}, {1, "stunned"}},
    {Kind::GiantSpider, {3}, {1}},
    {Kind::Ghost, {0}, {0}},
    {Kind::Shopkeeper, {0, "attacking"}, {0, "attacking"}},
    {Kind::Alien, {3}, {7}},
    {Kind::AlienBoss, {3}, {7}},
    {Kind::DeadFish, {3}, {7}},
    {Kind::FireFrog, {3}, {7}},
    {Kind::Frog, {3}, {7}},
    {Kind::Megamouth, {3}, {7}},
    {Kind::Monkey, {3}, {7}},
    {Kind::Piranha, {3}, {7}},
    {Kind::Ufo, {3}, {7}},
    {Kind::Zombie, {3}, {7}},
    {Kind::Hawkman, {1, "stunned"}, {1, "stunned"}},
    {Kind::Mantrap, {1, "stunned"}, {1, "stunned"}},
    {Kind::Vampire, {1, "stunned"}, {1, "stunned"}},
    {Kind::TombLord, {3}, {0}},  // From the floor, the crack is below its head.
    {Kind::YetiKing, {3}, {0}},
    {Kind::MagmaMan, {3}, {0}},
    {Kind::Yeti, {0}, {0}},
});

/// Late enough that no monster is still shielded by being new.
constexpr int key_frame = 12;

/// One swing, with the monster on the floor in the way of `part`, and unable to harm him.
/// With `below_top`, it is sunk until his middle is so far below its top.
Trial swing_at(const Pack& pack, Kind monster, Kind part, const std::string& script = "",
               std::optional<int> below_top = {}) {
    const SpriteInfo& size = info(info(monster).sprite);
    const int away = below_top ? 20 : 16;  // Clear of the pillar.
    const Stagehand hold = holding(
        {monster, {(part == Kind::WindUp ? -away : away) - (size.width / 2), -below_top.value_or(size.height - 8)}});
    return {pack,
            staged(below_top ? pillar : open_floor,
                   fmt::format("{} hold X 1; frames {}; {}", key_frame, key_frame + 14, script)),
            [&](Play& play, int frame) {
                hold(play, frame);
                play.player.frames_invincible = 2;
            }};
}

/// Not counting the hit point that a Magma Man burns on every frame.
int damage(const Trial& scene, Kind monster) {
    if (flesh_of(scene.last()[monster]) == nullptr) return 0;
    const int burnt = monster == Kind::MagmaMan ? key_frame + 14 : 0;
    return Dummy::hit_points - burnt - scene.last().hit_points(monster);
}

TEST_P(Mechanics, W5_W6_W7_W10_W11_W12_EachMonsterTakesEachPartInItsOwnWay) {
    for (const Target& it : targets) {
        for (const auto& [part, first_frame, effect] :
             {std::tuple{Kind::WindUp, key_frame + 1, it.wind_up}, {Kind::Whip, key_frame + 5, it.crack}}) {
            SCOPED_TRACE(fmt::format("{} in {}", info(it.kind).name, info(part).name));
            const Trial scene = swing_at(pack(), it.kind, part);
            const Moment& hit = scene[first_frame];
            EXPECT_TRUE(overlap(box_of(hit[part]), box_of(hit[it.kind])));
            EXPECT_EQ(damage(scene, it.kind), effect.damage);
            const std::string before = mood(it.kind)(scene[first_frame - 1]);
            EXPECT_NE(before, effect.mood);
            EXPECT_EQ(mood(it.kind)(hit), effect.mood.empty() ? before : effect.mood);
        }
    }
}

TEST_P(Mechanics, W16_ItDamagesTwentyThreeMonsters) {
    std::set<Kind> damaged;
    for (const Target& it : targets)
        for (const Kind part : {Kind::WindUp, Kind::Whip})
            if (damage(swing_at(pack(), it.kind, part), it.kind) > 0) damaged.insert(it.kind);
    using enum Kind;
    EXPECT_EQ(damaged, (std::set{Alien,   AlienBoss, Bat,      Caveman,   DeadFish, FireFrog, Frog,   GiantSpider,
                                 Hawkman, MagmaMan,  Mantrap,  Megamouth, Monkey,   Piranha,  Scarab, Skeleton,
                                 Snake,   Spider,    TombLord, Ufo,       Vampire,  YetiKing, Zombie}));
    EXPECT_EQ(damaged.size(), 23U);
}

TEST_P(Mechanics, W8_W10_OnlyTheTombLordsHeadFeelsTheCrackButTheWindUpHurtsAnywhere) {
    for (const Kind titan : {Kind::TombLord, Kind::YetiKing}) {
        for (const int below_top : {4, 11, 12, 20}) {
            SCOPED_TRACE(fmt::format("{} pixels down {}", below_top, info(titan).name));
            const Trial crack = swing_at(pack(), titan, Kind::Whip, "", below_top);
            EXPECT_TRUE(overlap(box_of(crack[key_frame + 5][Kind::Whip]), box_of(crack[key_frame + 5][titan])));
            EXPECT_EQ(damage(crack, titan), titan == Kind::TombLord && below_top < 12 ? 1 : 0);
            EXPECT_EQ(damage(swing_at(pack(), titan, Kind::WindUp, "", below_top), titan), 3);
        }
    }
}

TEST_P(Mechanics, W9_TheWhipOnlyKnocksAYetiBackButTheMacheteAndTheMattockHurtIt) {
    const Trial behind = swing_at(pack(), Kind::Yeti, Kind::WindUp);
    const Trial ahead = swing_at(pack(), Kind::Yeti, Kind::Whip);
    const auto velocity = [](const Moment& now) {
        return std::pair(now[Kind::Yeti].vx.raw(), now[Kind::Yeti].vy.raw());
    };
    EXPECT_EQ(velocity(behind[key_frame + 1]), std::pair(-1.0, -2.0));
    EXPECT_EQ(velocity(ahead[key_frame + 5]), std::pair(1.0, -2.0));
    for (const char* weapon : {"set holding Machete", "set holding Mattock"})
        EXPECT_EQ(damage(swing_at(pack(), Kind::Yeti, Kind::Whip, weapon), Kind::Yeti), 2) << weapon;
    // The Mattock punctures only as it comes down.
    EXPECT_EQ(damage(swing_at(pack(), Kind::Yeti, Kind::WindUp, "set holding Machete"), Kind::Yeti), 2);
    EXPECT_EQ(damage(swing_at(pack(), Kind::Yeti, Kind::WindUp, "set holding Mattock"), Kind::Yeti), 0);
}

TEST_P(Mechanics, W1_HeSwingsInAnyStanceButDucking) {
    for (const auto& [keys, pose] : {std::pair{"", "standing"},
                                     {"0 hold right 20", "walking"},
                                     {"3 hold Z 9", "jumping"},
                                     {"at 72 24", "falling"}}) {
        const Trial scene = play(open_floor, fmt::format("5 hold X 1; frames 20; {}", keys));
        EXPECT_EQ(stance()(scene[5]), pose);
        EXPECT_EQ(scene.history(number_of(Kind::Whip)), "0, 1 at 10, 0 at 17") << pose;
    }
    const Trial scene = play(open_floor, "0 hold down 20; 5 hold X 1; frames 20");
    EXPECT_EQ(stance()(scene[5]), "ducking");
    EXPECT_EQ(scene.history(number_of(Kind::Whip)), "0");
}

TEST_P(Mechanics, W1_TheKeyThrowsOrUsesWhatHeHolds) {
    const Trial rock = play(open_floor, "set holding Rock; 5 hold X 1; frames 20");
    EXPECT_TRUE(as<Portable>(rock[4][Kind::Rock]).held);
    EXPECT_EQ(rock[5][Kind::Rock].vx.raw(), 8);
    EXPECT_EQ(rock.history(number_of(Kind::Whip)), "0");

    const Trial pistol = play(open_floor, "set holding Pistol; 5 hold X 1; frames 20");
    EXPECT_EQ(pistol.history(number_of(Kind::Bullet)), "0, 1 at 5");
    EXPECT_EQ(pistol.history(number_of(Kind::Whip)), "0");
}

TEST_P(Mechanics, W2_TheWindUpIsBehindThenTheCrackAheadAndBothFollowHim) {
    const Trial leap = play(open_floor, "0 hold right 20; 3 hold Z 9; 5 hold X 1; frames 20");
    EXPECT_EQ((leap[16].hero.x - leap[6].hero.x).raw(), 30);
    EXPECT_EQ(leap.history(offset(Kind::WindUp)), "none, -16/0 at 6, none at 9");
    EXPECT_EQ(leap.history(offset(Kind::Whip)), "none, 16/0 at 10, none at 17");

    const Trial turned = play(open_floor, "0 hold left 4; 5 hold X 1; frames 20");
    EXPECT_EQ(turned.history(offset(Kind::WindUp)), "none, 16/0 at 6, none at 9");
    EXPECT_EQ(turned.history(offset(Kind::Whip)), "none, -16/0 at 10, none at 17");
}

TEST_P(Mechanics, W3_NoSwingStartsUntilTheLastHasEnded) {
    const auto wind_ups = [](int second_press) {
        return play(open_floor, fmt::format("5 hold X 1; {} hold X 1; frames 30", second_press))
            .history(number_of(Kind::WindUp));
    };
    for (int frame = 7; frame <= 16; ++frame) EXPECT_EQ(wind_ups(frame), "0, 1 at 6, 0 at 9") << frame;
    EXPECT_EQ(wind_ups(17), "0, 1 at 6, 0 at 9, 1 at 18, 0 at 21");
}

TEST_P(Mechanics, W4_OneSwingKillsASnakeOnEachSide) {
    const Trial scene = play({"1 n   @  n 1",  //
                              "111111111111"},
                             "seed 3; 42 hold X 1; frames 70");
    EXPECT_EQ(scene.history(number_of(Kind::Snake)), "2, 1 at 44, 0 at 53");
    EXPECT_GT(scene[44][Kind::Snake].x, scene[44].hero.x);
    EXPECT_EQ(scene.history(hearts()), "4");
}

TEST_P(Mechanics, W6_AStunnedCavemanFeelsNoSecondSwing) {
    const Trial ahead =
        play({"", "", "", "1   @h      1", "1111111111111"}, "0 hold X 1; 12 hold right 8; 24 hold X 1; frames 45");
    EXPECT_EQ(ahead.history(hit_points(Kind::Caveman)), "3, 2 at 5");
    EXPECT_EQ(ahead.history(mood(Kind::Caveman)), "calm, stunned at 5");
    EXPECT_EQ(offset(Kind::Whip)(ahead[32]), "16/0");
    EXPECT_EQ(offset(Kind::Caveman)(ahead[32]), "15/-8");
}

TEST_P(Mechanics, W7_AGiantSpiderTakesOneFromACrackAndThreeFromAWindUp) {
    const Rows den{"111111111111",  //
                   "1          1",  //
                   "1   S      1",  //
                   "1          1",  //
                   "1@         1",  //
                   "111111111111"};
    const Gauge spider = hit_points(Kind::GiantSpider);
    EXPECT_EQ(play(den, "seed 3; at 64 88; 6 hold X 1; 18 hold X 1; frames 30").history(spider),
              "none, 10 at 0, 9 at 11, 8 at 23");
    EXPECT_EQ(play(den, "at 64 88; 32 hold X 1; frames 37").history(spider),
              "none, 10 at 0, 9 at 33, 8 at 34, 7 at 35");
    // Its ten steps also run from when it drops, so a crack that is out from frame 8 tells only on frame 9.
    EXPECT_EQ(play(den, "seed 3; at 64 88; 3 hold X 1; frames 16").history(spider), "none, 10 at 0, 9 at 9");
}

TEST_P(Mechanics, W13_TheCrackBreaksAJarAndLetsOutWhatIsInIt) {
    std::set<Kind> found;
    for (int seed = 0; seed < 120; ++seed) {
        const Trial scene = play({" @j", "1111"}, fmt::format("seed {}; 0 hold X 1; frames 6", seed));
        ASSERT_EQ(scene.history(number_of(Kind::Jar)), "1, 0 at 5");
        const std::uint32_t newest = scene[4].entities.back().entity().serial;
        for (const Berth& berth : scene[5].entities)
            if (const Entity& it = berth.entity();
                it.serial > newest && (it.is(Kind::Treasure) || it.is(Kind::Monster)))
                found.insert(it.kind);
    }
    EXPECT_EQ(found, (std::set{Kind::GoldChunk, Kind::GoldNugget, Kind::EmeraldBig, Kind::SapphireBig, Kind::RubyBig,
                               Kind::Spider, Kind::Snake}));
    EXPECT_EQ(play({"j@", "1111"}, "0 hold X 1; frames 20").history(number_of(Kind::Jar)), "1");
}

TEST_P(Mechanics, W14_ADamselJumpsUnhurt) {
    const Trial scene = play({"", "", "1   @D    1", "11111111111"}, "3 hold X 1; frames 18");
    EXPECT_EQ(scene.history(offset(Kind::Damsel)),
              "16/0, 16/-2 at 9, 16/-4 at 10, 16/-5 at 11, 16/-4 at 14, 16/-3 at 15, 16/-1 at 16, 16/0 at 17");
    EXPECT_EQ(scene.history(hit_points(Kind::Damsel)), "4");
}

TEST_P(Mechanics, W15_TheMacheteAndTheMattockSwingTheSameWayTwiceAsHard) {
    for (const auto& [who, crack] : {std::pair{"set holding Machete", Kind::Slash},
                                     {"set holding Mattock", Kind::MattockBlow},
                                     {"set tunnel-man 1", Kind::MattockBlow}}) {
        SCOPED_TRACE(who);
        const Trial behind = swing_at(pack(), Kind::Snake, Kind::WindUp, who);
        EXPECT_EQ(offset(Kind::WindUp)(behind[key_frame + 1]), "-16/0");
        EXPECT_EQ(behind[key_frame + 1].hit_points(Kind::Snake), Dummy::hit_points - 2);
        const Trial ahead = swing_at(pack(), Kind::Caveman, Kind::Whip, who);
        EXPECT_EQ(ahead[key_frame + 4].count(crack), 0);
        EXPECT_EQ(offset(crack)(ahead[key_frame + 5]), "16/0");
        EXPECT_TRUE(ahead.history(hit_points(Kind::Caveman)).starts_with("none, 50 at 0, 48 at "))
            << ahead.history(hit_points(Kind::Caveman));
    }
}

}  // namespace
}  // namespace whipcrack
