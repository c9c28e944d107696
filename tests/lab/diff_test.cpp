#include "lab/diff.hpp"

#include <gtest/gtest.h>

#include "content/load.hpp"
#include "formats/digest/digest.hpp"
#include "lab/scene/scene.hpp"
#include "session/session.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class Diffs : public testing::Test {
protected:
    static Replay level_one(const std::string& lines) {
        return parse_replay("start level 1\nframes 90\n" + lines, "r");
    }
    static Replay staged(const std::string& map, const std::string& input = "") {
        return parse_scene("title = ''\nframes = 60\nmap = '" + map + "'\ninput = '" + input + "'", "s", Draft::Yes)
            .replay;
    }
    ReplayDiff diff(const Replay& a, const Replay& b) const { return diff_replays(a, pack, b, pack); }

    static Difference field_of(const ReplayDiff& diff, const std::string& name) {
        for (const Difference& it : diff.play.value().differences)
            if (it.field == name) return it;
        return {};
    }

    Pack pack = builtin_pack(Parts::RulesOnly);
};

TEST_F(Diffs, NameTheFrameWhereTheDigestsPart) {
    const Replay a = level_one("40 hold z 9");
    const Replay b = level_one("40 hold z 3");
    const ReplayDiff found = diff(a, b);
    EXPECT_TRUE(found.setup.empty());
    EXPECT_EQ(found.input.value().frame, 43);
    EXPECT_EQ(found.input->differences.at(0), (Difference{"input", "nothing", "release Z"}));
    EXPECT_TRUE(found.play.value().differences.at(0).field.starts_with("player."));
    Session run_a(pack, a);
    Session run_b(pack, b);
    while (run_a.frame() < 90 && digest_line(run_a.world(), 0) == digest_line(run_b.world(), 0)) {
        run_a.advance(a.input.at(run_a.frame() + 1));
        run_b.advance(b.input.at(run_b.frame() + 1));
    }
    EXPECT_EQ(found.play->frame, run_a.frame());
}

TEST_F(Diffs, NameTheSeedHeartsThingsAndTerrain) {
    const ReplayDiff seeds = diff(level_one("seed 1"), level_one("seed 2"));
    EXPECT_EQ(seeds.play.value().frame, -1);
    EXPECT_EQ(seeds.play->differences.at(0), (Difference{"seed", "1", "2"}));
    EXPECT_EQ(field_of(seeds, "random").a.size(), 8U);
    const ReplayDiff hearts = diff(level_one(""), level_one("set life 9"));
    EXPECT_EQ(hearts.play.value().differences, (std::vector<Difference>{{"player.life", "4", "9"}}));
    EXPECT_EQ(hearts.setup, (std::vector<Difference>{{"set life", "not given", "9"}}));
    EXPECT_EQ(diff(level_one(""), level_one("race")).setup, (std::vector<Difference>{{"race", "not given", "yes"}}));
    EXPECT_EQ(field_of(diff(staged("@.rr."), staged("@.r.r")), "Rock[2].x"), (Difference{"Rock[2].x", "344", "360"}));
    EXPECT_EQ(field_of(diff(staged("@.rr."), staged("@.r.r")), "Rock[2].left"), Difference{});
    EXPECT_EQ(field_of(diff(staged("@.rr."), staged("@.r..")), "count(Rock)"), (Difference{"count(Rock)", "2", "1"}));
    EXPECT_EQ(field_of(diff(staged("@...#"), staged("@....")), "terrain(352, 256)").b, "nothing");
}

TEST_F(Diffs, WhatHasNoEffectIsToldButDoesNotPartThem) {
    const ReplayDiff found = diff(level_one(""), level_one("settings 0 1 0 1 3 2 2\n7 hold q 2\n95 press z"));
    EXPECT_FALSE(found.play);
    EXPECT_EQ(found.frames_alike, 90);
    EXPECT_EQ(found.setup.at(0).field, "settings");
    EXPECT_EQ(found.input.value().frame, 7);
}

TEST_F(Diffs, EndingFirstIsParting) {
    const ReplayDiff shorter = diff(level_one("frames 20"), level_one("30 press z"));
    EXPECT_EQ(shorter.play.value().frame, 20);
    EXPECT_EQ(shorter.play->differences, (std::vector<Difference>{{"run", "ended", "going on"}}));
    EXPECT_FALSE(shorter.input);
    EXPECT_LE(diff(level_one(""), level_one("10 close")).play.value().frame, 11);
    EXPECT_FALSE(diff(level_one("10 close\nframes 50"), level_one("10 close")).play);
}

TEST_F(Diffs, TheCommandsStatusTellsSameFromPartedFromBad) {
    const Scratch scratch;
    const std::string a = scratch.write("a.txt", "start level 1\nframes 9");
    const auto against = [&](const std::string& text) {
        return run_whipcrack({"diff", "--data", scratch.path("data"), a, scratch.write("b.txt", text)});
    };
    const Outcome same = against("# The same.\r\nframes 9\r\nstart level 1");
    EXPECT_EQ(same.status, 0);
    EXPECT_EQ(same.out, "play: the same for all 9 frames\nsetup: the same\ninput: the same\n");
    const Outcome parted = against("start level 1\nframes 9\nseed 5");
    EXPECT_EQ(parted.status, 1);
    EXPECT_TRUE(parted.out.starts_with("play: parts on frame -1, the start\n  seed: 0 | 5\n")) << parted.out;
    EXPECT_TRUE(has_text(parted.out, "more, which --all lists"));
    const Outcome bad = against("frames many");
    EXPECT_EQ(bad.status, 2);
    EXPECT_TRUE(has_text(bad.err, "b.txt:1"));
}

}  // namespace
}  // namespace whipcrack
