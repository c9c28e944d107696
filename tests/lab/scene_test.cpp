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
    EXPECT_EQ(verdict_on("0: (player.life == 4) + (player.bombs == 4) == 2").value, Value(2.0));
    EXPECT_EQ(verdict_on("first 9: player.vy < 0").actual, "first true on frame 5, player.vy is -7.2");
    EXPECT_EQ(verdict_on("9: Snake.hp == 0").actual, "on frame 9, Snake.hp is not there");
}

TEST_F(Scenes, ConditionsKeepTheUsualPrecedence) {
    EXPECT_TRUE(holds("0: player.life + 2 * 3 == 10 and not player.dead or player.life == 0"));
    EXPECT_TRUE(holds("0: abs(1 - player.life) / (1 + 1) == 1.5 and floor(player.life / 3) == 1"));
    EXPECT_TRUE(holds(R"(0: Snake.kind == "Snake" and solid(8, 8) and not solid(24, 8))"));
    EXPECT_FALSE(holds("0: Bat.x != 1"));
}

TEST_F(Scenes, AClaimThatCouldNeverFailIsRefused) {
    for (const auto& [claim, cause] : std::to_array<std::pair<std::string, std::string>>({
             {R"(never: player.stance == "Faling")", "player.stance is never 'Faling'"},
             {R"(always: "Stuned" != Snake.status)", "Snake.status is never 'Stuned'"},
             {R"(never: (player.holding@0) == "Shotgn")", "player.holding is never 'Shotgn'"},
             {R"(never: game.room == "Title")", "game.room is never 'Title'"},
             {R"(never: player.life == "4")", R"("4" is text)"},
             {"never: player.stance == 6", "player.stance is text"},
             {"never: player.stance", "player.stance is text"},
             {"always: not game.message", "game.message is text"},
             {"never: Snake.facing + 1 > 0", "Snake.facing is text"},
             {"never: player.y < player.y@30", "'@30' is not known yet on frame 0"},
         }))
        EXPECT_TRUE(has_text(complaint(fmt::format("{}[expect]\nit = '{}'\n", stomp, claim)), cause)) << claim;
    EXPECT_TRUE(holds(R"(0: player.kind == "hero" and player.holding == "none" and Snake.status != "Dead")"));
    EXPECT_TRUE(has_text(complaint("title = 't'\nsigns = ['x']\n[find]\n"), "`signs` is only for a `map`"));
}

TEST_F(Scenes, AKeyIsDownWhileAnyLineHoldsIt) {
    const Timeline input =
        parse_scene("input = \"0-40 right\\n5-10 right\\n41 right\"\n" + stomp, "s.toml", Draft::Yes).replay.input;
    const Button right = default_keys[static_cast<std::size_t>(Action::Right)];
    for (int frame = 0; frame < 50; ++frame) EXPECT_EQ(input.is_held(frame, right), frame <= 41) << frame;
    EXPECT_EQ(input.at(41).size(), 2U);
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

TEST_F(Scenes, ReadBoxesAnimationsTimersAndLayers) {
    EXPECT_TRUE(holds("-1: Snake.left == 34 and Snake.top == 32 and Snake.right == 46 and Snake.bottom == 48"));
    EXPECT_TRUE(holds("-1: Snake.image_speed == 0.4 and Snake.timer0 < 0"));
    EXPECT_TRUE(holds("29: game.milliseconds == 1000"));
    EXPECT_FALSE(holds("0: depth(KaliBody) > 0"));
    const std::string altar = "title = 'An altar'\n[find]\nlevel = 2\nwhere = ['count(KaliHead) == 1']\n";
    EXPECT_EQ(verdict_on("0: depth(KaliBody) > 0", altar).value, Value(10001.0));
    EXPECT_TRUE(verdict_on("0: depth(KaliBody, KaliHead.x, KaliHead.y + 32) > 0", altar).passed);
    EXPECT_FALSE(verdict_on("0: depth(KaliBody, KaliHead.x + 99, KaliHead.y) > 0", altar).passed);
    const std::string gem = replace_all(stomp, "Snake", "RubyBig");
    EXPECT_TRUE(verdict_on("0: RubyBig.timer0 == RubyBig.timer0@-1 - 1", gem).passed);
}

TEST_F(Scenes, AnActionIsPressedByTheKeyBoundToIt) {
    const std::string stage = "title = 'Keys'\nmap = '.@......'\nkeys = { right = 'space' }\n";
    EXPECT_TRUE(verdict_on(R"(0: key(right) == "SPACE" and key(jump) == "Z")", stage).passed);
    EXPECT_TRUE(verdict_on("9: player.vx > 0", stage + "input = '0-9 right'\n").passed);
    EXPECT_TRUE(verdict_on("9: player.vx > 0", stage + "input = '0-9 space'\n").passed);
    EXPECT_TRUE(verdict_on("9: player.vx == 0", stage + "input = '0-9 39'\n").passed);
    EXPECT_TRUE(has_text(complaint(stomp + "keys = { dance = 'd' }"), "s.toml:8: there is no action called"));
    EXPECT_TRUE(has_text(complaint(stomp + "keys = { jump = 'any' }"), "s.toml:8: there is no key called"));
}

TEST_F(Scenes, AChunkStandsInForItsPoolAndLeavesThePackAlone) {
    const std::string level = "title = 'Own'\n[find]\nlevel = 1\n";
    const auto with_chunk = [&](const std::string& pool, const std::string& rows) {
        return fmt::format("{}[chunks]\n'{}' = '''\n{}'''\n", level, pool, rows);
    };
    std::string rows = "M0M0M00900\n";
    for (int row = 1; row < 8; ++row) rows += "0000000000\n";
    EXPECT_EQ(verdict_on("-1: count(Mattock) > 0", with_chunk("mines/start", rows)).value, Value(3.0));
    EXPECT_EQ(verdict_on("-1: count(Mattock) > 0", level).value, Value(0.0));
    EXPECT_TRUE(has_text(complaint(with_chunk("mines/attic", rows)), "s.toml:5: there is no pool called"));
    EXPECT_TRUE(has_text(complaint(with_chunk("mines/start", "0" + rows)), "has 8 rows of 10 tiles"));
    EXPECT_TRUE(has_text(complaint(with_chunk("mines/start", replace_all(rows, "M", "?"))), "is no tile of"));
    EXPECT_TRUE(has_text(complaint(stomp + "[chunks]\n"), "a map is not built from chunks"));
}

TEST_F(Scenes, OneThatNeedsTheOriginalsPackIsNotPlayedWithAnother) {
    const std::string expect = "[expect]\nit = '0: player.life == 4'\n";
    EXPECT_TRUE(has_text(complaint(stomp + "needs = 'original'\n" + expect), "it needs the original's pack"));
    EXPECT_TRUE(has_text(complaint(stomp + "needs = 'mine'\n" + expect), "s.toml:8: a scene can need only"));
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
