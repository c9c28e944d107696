// The search for faster runs. Its budgets here are in frames, so that no result depends on the machine.
#include "search/search.hpp"

#include <gtest/gtest.h>

#include "formats/level/level.hpp"
#include "game/world/world.hpp"
#include "lab/scene/parts.hpp"
#include "search/screens.hpp"
#include "session/review.hpp"
#include "support/packs.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class Searches : public testing::Test {
protected:
    static search::Watch for_frames(std::int64_t frames) {
        return {[frames](const search::Progress& now) { return now.frames_played < frames; }};
    }
    static Replay first_route(const Replay& from) {
        return search::find_any(search::quest_for_exit(builtin_rules(), from), for_frames(5'000'000)).value().replay;
    }
    static std::optional<search::Found> improved(const Replay& run, std::int64_t frames = 150'000) {
        return search::find_fastest(search::quest_for_haste(builtin_rules(), run), for_frames(frames), 1);
    }
    static Session end_of(const Replay& run) {
        Session session(builtin_rules(), parse_replay(format_replay(run), "run"));
        session.follow(run.input, run.frames);
        return session;
    }
    static Replay in_corridor(const std::string& input) {
        CustomLevel level;
        lay_map("@" + std::string(30, '.') + "X", {}, level);
        Replay run = parse_replay(input, "corridor");
        run.setup = {.start = whipcrack::Setup::Start::Custom, .custom_level = "A"};
        run.files = {{level_path("A"), format_level(level)}};
        return run;
    }
};

TEST_F(Searches, ShortenARouteAndStillLeaveTheLevel) {
    int before = 0;
    int after = 0;
    for (const int level : {1, 6, 10, 14}) {
        const Replay slow = first_route({.setup = setup_for_level(2, level)});
        const Replay fast = improved(slow).value().replay;
        EXPECT_EQ(fast.setup, slow.setup);
        EXPECT_TRUE(is_tally(end_of(fast).world().room)) << level;
        before += slow.frames;
        after += fast.frames;
    }
    EXPECT_LT(2 * after, before);
}

TEST_F(Searches, DieByTheMoaiFellTheTombLordAndOpenTheGoldenDoor) {
    const Replay start = parse_replay("start level 12\nset ankh 1\nframes 1", "run");
    search::Quest quest = search::quest_for_city(builtin_rules(), start);
    quest.last_level = 14;
    bool is_found = false;
    const search::Watch watch{[&](const search::Progress& now) { return !is_found && now.frames_played < 5'000'000; },
                              [&](const search::Found& /*found*/) { is_found = true; }};
    EXPECT_TRUE(end_of(search::find_fastest(quest, watch, 1).value().replay).world().run.city_of_gold);

    const Replay too_late = parse_replay("start level 12\nframes 1", "run");
    EXPECT_TRUE(has_text(complaint_of([&] { search::quest_for_city(builtin_rules(), too_late); }), "can no longer"));
}

TEST_F(Searches, AreNoSlowerThanRunningAlongACorridor) {
    Session runner(builtin_rules(), in_corridor("seed 0"));
    const Replay held = in_corridor("0 hold right 999\n0 hold shift 999\n");
    const double door = runner.world().hero().x.raw() + (31 * 16) - 8;
    while (runner.world().hero().x.raw() < door && runner.frames_played() < 999)
        runner.advance(held.input.at(runner.frames_played()));
    constexpr int frames_in_the_doorway = 34;
    EXPECT_LE(improved(first_route(in_corridor("seed 0"))).value().replay.frames,
              runner.frames_played() + frames_in_the_doorway);
}

TEST_F(Searches, EndOnTheSameTileWhenTheRunReachesNoExit) {
    const Replay stroll = in_corridor("30 hold right 60\nframes 120\n");
    const Replay dash = improved(stroll).value().replay;
    EXPECT_LT(dash.frames, 60);
    EXPECT_EQ(search::tile_of_player(end_of(dash).world()), search::tile_of_player(end_of(stroll).world()));
}

TEST_F(Searches, GoOnFromTheEndOfARunAndKeepItsPast) {
    const Replay first = first_route({.setup = setup_for_level(3, 1)});
    Replay both = first_route(first);
    EXPECT_EQ(review(builtin_rules(), both).run.all().size(), 2U);
    both.input.cut(both.frames = first.frames);
    EXPECT_EQ(both.input, first.input);
}

TEST_F(Searches, WinFromTheTempleThroughOlmec) {
    const search::Quest quest = search::quest_for_win(builtin_rules(), {.setup = setup_for_level(1, 15)});
    bool has_won = false;
    const auto found =
        search::find_fastest(quest,
                             {[&](const search::Progress& now) { return !has_won && now.frames_played < 20'000'000; },
                              [&](const search::Found&) { has_won = true; }},
                             2);
    const Review run = review(builtin_rules(), found.value().replay);
    EXPECT_TRUE(run.run.is_won());
    EXPECT_EQ(run.run.milliseconds(), found.value().milliseconds);
    EXPECT_TRUE(run.categories.empty()) << "it did not start at the boot screen";
}

TEST_F(Searches, GiveAllWhoRaceTheSameNextLevelHoweverTheyPlay) {
    const auto next_level = [](const Replay& run) {
        const auto world = std::make_unique<World>(end_of(run).world());
        search::Keys keys;
        EXPECT_TRUE(search::pass_screens(*world, {&builtin_rules(), {}}, keys));
        return world->random.state();
    };
    for (const bool race : {true, false}) {
        Replay start{.setup = setup_for_level(5, 1)};
        start.setup.race = race;
        const Replay slow = first_route(start);
        EXPECT_EQ(next_level(slow) == next_level(improved(slow).value().replay), race);
        EXPECT_TRUE(has_text(format_replay(slow), race ? "# whipcrack-replay 2\n" : "# whipcrack-replay 1\n"));
    }
}

}  // namespace
}  // namespace whipcrack
