#include <gtest/gtest.h>

#include "content/load.hpp"
#include "formats/level/level.hpp"
#include "game/world/world.hpp"
#include "lab/scene/parts.hpp"
#include "search/search.hpp"
#include "search/trail.hpp"
#include "session/session.hpp"
#include "storage/replay_file.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr std::string_view walled_off = "@...##...X";
constexpr std::string_view high_ledge = "..X\n..#\n..#\n..#\n..#\n..#\n@.#";

class Routes : public testing::Test {
protected:
    static std::string level_text(std::string_view map, int bombs, int ropes) {
        CustomLevel level{.bombs = bombs, .ropes = ropes};
        lay_map(map, {}, level);
        return format_level(level);
    }
    static Replay custom(const std::string& level) {
        return {.setup = {.start = whipcrack::Setup::Start::Custom, .custom_level = "A"},
                .files = {{level_path("A"), level}}};
    }

    std::optional<Replay> route(const Replay& opening, std::int64_t frames = 1'000'000) const {
        const auto found = search::find_any(search::quest_for_exit(pack, opening),
                                            {[&](const search::Progress& now) { return now.frames_played < frames; }});
        return found ? std::optional(found->replay) : std::nullopt;
    }

    /// Plays the route as its file would, and gives the run as it stands before the frame that leaves the level.
    Summary check(const std::optional<Replay>& found) const {
        if (!found) throw std::runtime_error("no route was found");
        const Replay way = parse_replay(format_replay(*found), "route");
        Session session(pack, way);
        const Room room = session.world().room;
        Summary last;
        for (int frame = 0; frame < way.frames; ++frame) {
            last = summary(session.world());
            if (last.dead || session.world().room != room) throw std::runtime_error("it goes on after he has gone");
            session.advance(way.input.at(frame));
        }
        const Summary end = summary(session.world());
        EXPECT_TRUE(end.room.starts_with(room == Room::Olmec ? "rEnd" : "rTransition")) << end.room;
        EXPECT_GT(end.life, 0);
        return last;
    }

    Outcome run_route(std::vector<std::string> words) const {
        words.insert(words.begin(), {"route", "--data", scratch.path("data")});
        return run_whipcrack(words);
    }

    Pack pack = builtin_pack(Parts::RulesOnly);
    Scratch scratch;
};

TEST_F(Routes, LeadOutOfEveryLevelOfARun) {
    for (int level = 1; level <= highest_start_level; ++level) {
        SCOPED_TRACE(level);
        check(route({.setup = setup_for_level(1, level)}));
    }
}

TEST_F(Routes, LeadOutOfTheSharedMaps) {
    const std::filesystem::path folder = WHIPCRACK_SHARED_DIR "/levels";
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "there is no " << folder;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        SCOPED_TRACE(file.path());
        if (file.path().extension() == ".lvl") check(route(custom(contents_of(file))));
    }
}

TEST_F(Routes, UseABombOrARopeWhereNothingElseWillDo) {
    EXPECT_LT(check(route(custom(level_text(walled_off, 2, 0)))).bombs, 2);
    EXPECT_EQ(check(route(custom(level_text(high_ledge, 0, 1)))).ropes, 0);
    EXPECT_FALSE(route(custom(level_text(walled_off, 0, 4)), 5000));
    EXPECT_FALSE(route(custom(level_text(high_ledge, 0, 0)), 5000));
}

TEST_F(Routes, TheTrailGoesBackToStopsWhoseWorldsItHasDropped) {
    const Content content{&pack, {}};
    const Session start(pack, {.setup = setup_for_level(3, 1)});
    search::Trail trail(content, start.world());
    std::vector<std::tuple<search::Trail::Stop, std::uint32_t, double, search::Keys>> stops;
    for (int frame = 0; frame < 400; ++frame) {
        trail.play(key_of(frame % 60 < 30 ? Action::Left : Action::Right) |
                   (frame % 20 < 9 ? key_of(Action::Jump) : 0));
        stops.emplace_back(trail.mark(), trail.world().random.state(), trail.world().hero().x.raw(), trail.keys());
    }
    for (const int frame : {100, 5, 399, 140, 0, 101}) {
        trail.go_back(std::get<0>(stops[frame]));
        EXPECT_EQ(trail.frames(), frame + 1);
        EXPECT_TRUE(stops[frame] ==
                    std::tuple(trail.mark(), trail.world().random.state(), trail.world().hero().x.raw(), trail.keys()));
    }
    EXPECT_GT(trail.frames_played(), 400);
}

TEST_F(Routes, TheCommandWritesTheSameRouteWhateverItsLimit) {
    const Outcome outcome = run_route({"--seed", "7", "--level", "5", "--seconds", "999", scratch.path("out.txt")});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(read_replay(scratch.path("out.txt")) == route({.setup = setup_for_level(7, 5)}));
    ASSERT_EQ(run_route({scratch.write("a b.lvl", sample_level()), scratch.path("out.txt")}).status, 0);
    check(read_replay(scratch.path("out.txt")));
}

TEST_F(Routes, TheCommandLeavesFilesAloneWhenItFails) {
    const std::string out = scratch.write("out.txt", "frames 5\n");
    const std::string shut = scratch.write("shut.lvl", level_text(walled_off, 0, 0));
    const std::string pasted = scratch.write("pasted.txt", sample_level());
    for (const auto& [words, status, message] : std::vector<std::tuple<std::vector<std::string>, int, std::string>>{
             {{shut, out, "--seconds", "1"}, 1, "found no route in 1 s"},
             {{scratch.write("closed.lvl", level_text("@..", 4, 4)), out}, 1, "found no route: the level has no exit"},
             {{scratch.write("broken.lvl", "what"), out}, 2, "not a level"},
             {{shut, out, "--seconds", "0"}, 2, "--seconds must be"},
             {{shut, out, "--level", "2"}, 2, "not both"},
             {{shut, scratch.path("no/out.txt")}, 2, "cannot write"},
             {{"--seed", "1", shut}, 2, "this is a level's name"},
             {{pasted}, 2, "name a level and then the replay"},
             {{pasted, pasted}, 2, "would overwrite a file that this command reads"}}) {
        const Outcome outcome = run_route(words);
        EXPECT_EQ(outcome.status, status) << message;
        EXPECT_TRUE(has_text(outcome.err, message));
    }
    EXPECT_EQ(scratch.read("out.txt"), "frames 5\n");
    EXPECT_EQ(scratch.read("pasted.txt"), sample_level());
}

}  // namespace
}  // namespace whipcrack
