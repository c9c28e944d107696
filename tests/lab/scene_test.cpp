#include <fmt/format.h>
#include <gtest/gtest.h>

#include "content/load.hpp"
#include "lab/scene/verdict.hpp"
#include "support/texts.hpp"

namespace whipcrack {

namespace {

const std::string stomp = R"(title = "A stomp"
map = """
#.@.#
#...#
##S##
"""
legend = { S = "Snake" }
)";

class Scenes : public testing::Test {
protected:
    Verdict verdict_on(const std::string& expectation, const std::string& stage = stomp) const {
        return check_scene(parse_scene(stage + "[expect]\nit = '" + expectation + "'\n", "s.toml"), pack)
            .verdicts.at(0);
    }
    bool holds(const std::string& expectation) const { return verdict_on(expectation).passed; }
    std::string complaint(const std::string& text) const {
        return complaint_of([&] { check_scene(parse_scene(text, "s.toml"), pack); });
    }

    Pack pack = builtin_pack(Parts::RulesOnly);
};

TEST_F(Scenes, EachFormHoldsOnItsExactFramesOnly) {
    for (const auto& [right, wrong] : std::to_array<std::pair<std::string, std::string>>({
             {"5: Snake.hp == 0", "4: Snake.hp == 0"},
             {"0-4: Snake.hp == 1", "0-5: Snake.hp == 1"},
             {"some 0-5: player.vy < 0", "some 0-4: player.vy < 0"},
             {"first 5: player.vy < 0", "first 6: player.vy < 0"},
             {"for 6: count(Snake) == 1", "for 5: count(Snake) == 1"},
             {"always: player.life == 4", "always: count(Snake) == 1"},
             {"never: player.dead", "never: player.vy < 0"},
         })) {
        EXPECT_TRUE(holds(right)) << right;
        EXPECT_FALSE(holds(wrong)) << wrong;
    }
}

TEST_F(Scenes, AVerdictSaysWhatWasFound) {
    EXPECT_EQ(verdict_on("5: Snake.hp@0 - Snake.hp == 1").value, Value(1.0));
    EXPECT_EQ(verdict_on("first 9: player.vy < 0").actual, "first true on frame 5, player.vy is -7.2");
    EXPECT_EQ(verdict_on("9: Snake.hp == 0").actual, "on frame 9, Snake.hp is not there");
}

TEST_F(Scenes, ConditionsKeepTheUsualPrecedence) {
    EXPECT_TRUE(holds("0: player.life + 2 * 3 == 10 and not player.dead or player.life == 0"));
    EXPECT_TRUE(holds("0: abs(1 - player.life) / (1 + 1) == 1.5 and floor(player.life / 3) == 1"));
    EXPECT_TRUE(holds(R"(0: Snake.kind == "Snake" and solid(8, 8) and not solid(24, 8))"));
    EXPECT_FALSE(holds("0: Bat.x != 1"));
}

TEST_F(Scenes, FindsALevelByWhatItHoldsAndChecksOddsOverSeeds) {
    const std::string shop = R"(title = "A shop"
seeds = 100
[find]
level = 2
where = ["count(Shopkeeper) == 1"]
at = ["Shopkeeper.x", "Shopkeeper.y + 8"]
)";
    EXPECT_TRUE(verdict_on("1 in 1 at -1: player.x == Shopkeeper.x", shop).passed);
    const std::string any = "title = 'Any'\nseeds = 400\n[find]\nlevel = 1\n";
    EXPECT_TRUE(verdict_on("1 in 4 at -1: level.start_column == 0", any).passed);
    EXPECT_FALSE(verdict_on("1 in 2 at -1: level.start_column == 0", any).passed);
}

TEST_F(Scenes, RefusesAFaultWithItsLineAndCause) {
    EXPECT_TRUE(has_text(complaint(stomp), "no expectation"));
    EXPECT_TRUE(has_text(complaint("format = 2\n" + stomp), "s.toml:1: this scene is from a later release"));
    EXPECT_TRUE(has_text(complaint(stomp + "sede = 1"), "s.toml:8: unknown key"));
    EXPECT_TRUE(has_text(complaint(stomp + "input = '3 dance'"), "no key called"));
    EXPECT_TRUE(has_text(complaint(replace_all(stomp, "#...#", "#..#")), "row 2 of the map"));
    for (const auto& [expectation, cause] : std::to_array<std::pair<std::string, std::string>>({
             {"player.life == 4", "must start by saying when"},
             {"1: 1 == 1", "reads nothing"},
             {"1: Snail.x > 0", "no kind called"},
             {"1: Brick.x > 0", "terrain, which has no fields"},
             {"1: Snake.mood > 0", "no field called"},
             {"1: (Snake.x > 0", "expected ')'"},
             {"1 in 5000 at 1: Snake.x > 0", "too few"},
         })) {
        const std::string said = complaint(fmt::format("{}[expect]\nit = '{}'", stomp, expectation));
        EXPECT_TRUE(has_text(said, "s.toml:9: "));
        EXPECT_TRUE(has_text(said, cause));
    }
}

TEST_F(Scenes, ReadTheSameHoweverSaved) {
    const std::string clean = replace_all(stomp + "[expect]\nit = '5: Snake.hp == 0'\n", "\n", "\r\n");
    for (const auto& [way, text] : ways_of_saving(clean))
        EXPECT_EQ(parse_scene(text, way).replay, parse_scene(clean, "").replay) << way;
}

}  // namespace

}  // namespace whipcrack
