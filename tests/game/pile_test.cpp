// What only accumulates: long runs stay exact and small, and at a limit they stop.
#include <fmt/format.h>

#include "formats/digest/digest.hpp"
#include "game/core/play.hpp"
#include "game/stage.hpp"
#include "game/world/census.hpp"
#include "session/session.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"
#include "support/crowds.hpp"

namespace whipcrack {
namespace {

void play_until(Session& session, const Replay& replay, int frames) {
    while (session.frame() + 1 < frames) session.advance(replay.input.at(session.frame() + 1));
}

std::uint32_t number_in(const World& world, Kind kind) {
    std::uint32_t number = 0;
    each_entity(world, [&](const Entity& it, std::uint32_t head_count) { number += it.kind == kind ? head_count : 0; });
    return number;
}

Rows yetis_on_ledges() {
    Rows rows(16);
    for (const std::size_t row : {8U, 10U, 12U}) {
        rows[row] = "               y      y";
        rows[row + 1] = "              111    111";
    }
    rows[14] = "                   @";
    rows[15] = std::string(40, '1');
    return rows;
}

TEST(Pile, GlancesTakeNoMoreRoomAsTheyPileUpAndBombsStillWork) {
    const Replay replay = staged(yetis_on_ledges(), "set bombs 9; 5000 hold A 2; 5010 hold X 2; frames 5020");
    Session session(builtin_rules(), replay);
    play_until(session, replay, 1500);
    const std::size_t early_size = PackedWorld(session.world(), WorldPacking::Quick).size();
    play_until(session, replay, replay.frames);
    EXPECT_GT(number_in(session.world(), Kind::Glance), 4096);
    EXPECT_LT(PackedWorld(session.world(), WorldPacking::Quick).size(), early_size + (early_size / 10));
    EXPECT_EQ(number_in(session.world(), Kind::Bomb), 1);
}

TEST(Pile, SixYetisPlayAsInTheOriginal) {
    if (original_rules() == nullptr) GTEST_SKIP() << "there is no ../shared";
    const Replay replay = read_replay(WHIPCRACK_SHARED_DIR "/cases/six-yetis.txt");
    Session session(*original_rules(), replay);
    play_until(session, replay, replay.frames);
    const std::string digest = read_file(WHIPCRACK_SHARED_DIR "/cases/six-yetis.digest", replay_size_limit);
    EXPECT_TRUE(digest.ends_with(digest_line(session.world(), session.frame()) + "\n"));
}

/// A world with nothing in it but him, far from where things sleep.
struct Hall {
    Hall() { start(*world, content, replay.setup); }
    void wait(int frames) const {
        for (; frames > 0; --frames) step(*world, content, {});
    }

    Replay replay = staged({"", " @", "1111111111111111111111111111111111111111"}, "frames 1");
    Content content{&builtin_rules(), replay.files};
    std::unique_ptr<World> world = std::make_unique_for_overwrite<World>();
    Play play{*world, content};
};

TEST(Pile, TwinsAllCountInTheDigestAndAllFadeOnWaking) {
    Hall hall;
    const std::size_t things_before = thing_lines(*hall.world).size();
    for (int frame = 0; frame < 30; ++frame) {
        hall.play.spawn(Kind::FlareSpark, 600, 40);
        hall.wait(1);
    }
    EXPECT_EQ(hall.world->entities.pile().members().size(), 1);
    EXPECT_EQ(thing_lines(*hall.world).size(), things_before + 30);

    hall.play.hero().x = 400;
    hall.wait(2);
    EXPECT_TRUE(hall.world->entities.pile().empty());
    EXPECT_EQ(number_in(*hall.world, Kind::FlareSpark), 30);
    hall.wait(30);
    EXPECT_EQ(number_in(*hall.world, Kind::FlareSpark), 0);
}

TEST(Pile, ItGivesUpJustThoseThatAPlainScanFinds) {
    const auto pile = std::make_unique<Pile>();
    std::vector<Trace> plain;
    Random dice(1);
    const auto coordinate = [&] { return Real(dice.roll(-40, 160) / 2.0); };
    std::size_t taken_in_all = 0;
    for (int round = 0; round < 300; ++round) {
        for (int count = 0; count < 40; ++count) {
            const Kind kind = std::array{Kind::Glance, Kind::Bubble, Kind::YellHelp}.at(dice.roll(0, 2));
            const Real x = coordinate();
            Trace& trace = plain.emplace_back();
            trace.become(kind);
            trace.move_to(x, coordinate());
            ASSERT_TRUE(pile->add(twins_of(trace)));
        }
        const int left = dice.roll(-20, 80);
        const int top = dice.roll(-20, 80);
        const Box area{left, top, left + 10, top + 20};
        std::size_t taken = 0;
        pile->take_inside(area, [&](const Twins& twins) { taken += twins.count; });
        ASSERT_EQ(taken, std::erase_if(plain, [&](const Entity& it) { return overlap(area, box_of(it)); }));
        taken_in_all += taken;
    }
    EXPECT_GT(taken_in_all, 5000);
}

TEST(Pile, ThousandsOfFliesSleepAndWakeAtOnce) {
    Hall hall;
    for (int count = 0; count < 6000; ++count) hall.play.spawn(Kind::Fly, 560, 24).set_velocity(5, 0);
    hall.wait(2);
    EXPECT_EQ(number_in(*hall.world, Kind::Fly), 6000);
    hall.play.hero().x = 400;
    hall.wait(25);
    EXPECT_FALSE(hall.world->stopped());
    EXPECT_EQ(number_in(*hall.world, Kind::Fly), 0);
}

/// Fifty Tomb Lords spit over the hut that he shelters in. Later he pauses, and then walks to each end of it.
Replay under_siege() {
    Rows rows(27);
    for (std::size_t row = 18; row < 23; ++row) rows[row] = "           TTTTT        TTTTT";
    rows[24] = "                 111111";
    rows[25] = "111111111111111111 @  111111111111111111";
    rows[26] = std::string(40, '1');
    return staged(rows, "9000 hold escape 1; 9010 hold escape 1; 9020 hold right 30; 9060 hold left 40; frames 9200");
}

TEST(Pile, FliesOutgrowTheFirstRoomAndSearchingThemTakesNoLonger) {
    const Replay replay = under_siege();
    Session session(builtin_rules(), replay);
    play_until(session, replay, 3000);
    const std::size_t early_boxes = session.world().entities.sleepers().box_count();
    play_until(session, replay, 9000);
    EXPECT_GT(number_in(session.world(), Kind::Fly), least_room);
    EXPECT_LT(session.world().entities.sleepers().box_count(), early_boxes + (early_boxes / 10));

    Session copy = session;
    for (Session* each : {&session, &copy}) play_until(*each, replay, replay.frames);
    EXPECT_EQ(digest_line(copy.world(), 0), digest_line(session.world(), 0));
}

TEST(Pile, FiftyTombLordsPlayAsInTheOriginal) {
    if (original_rules() == nullptr) GTEST_SKIP() << "there is no ../shared";
    const Replay replay = under_siege();
    Session session(*original_rules(), replay);
    play_until(session, replay, replay.frames);
    // The last line of the referee's digest.
    EXPECT_EQ(digest_line(session.world(), session.frame()), "9199 rLoadLevel fdb22ea4 171 280 4 4 4 0 19738 de65f23d");
}

TEST(Pile, ARunStopsAtItsLimitOfFrames) {
    Hall hall;
    hall.world->frames_played = most_frames_played - 1;
    hall.wait(1);
    EXPECT_FALSE(stop_reason(*hall.world));
    hall.wait(1);
    EXPECT_EQ(stop_reason(*hall.world), "the run is longer than the limit of 60,000,000 frames");
}

TEST(Pile, AFullWorldStopsItsSessionAndAnEarlierCopyIsWhole) {
    const Replay replay = overflowing_run();
    Session session(crowded_pack(), replay);
    play_until(session, replay, 20);
    const Session earlier = session;
    const std::string digest = digest_line(session.world(), 0);
    try {
        play_until(session, replay, replay.frames);
        FAIL() << "it played on";
    } catch (const RunStopped& stop) {
        EXPECT_EQ(stop.what(), fmt::format("frame {}: the room has more things in it than the limit of 16,384",
                                           session.frame() + 1));
    }
    EXPECT_THROW(session.advance({}), RunStopped);
    session = earlier;
    EXPECT_EQ(digest_line(session.world(), 0), digest);
    EXPECT_NO_THROW(session.advance({}));
}

TEST(PackedWorld, IsTheSameWorldHoweverItIsPacked) {
    const auto used = std::make_unique<World>();
    for (const char* level : {"1", "6", "11", "14", "16"}) {
        Session session(builtin_rules(), scripted(std::string("seed 4; start level ") + level));
        for (int frame = 0; frame < 200; ++frame) session.advance({});
        for (const WorldPacking packing : {WorldPacking::Small, WorldPacking::Quick}) {
            const PackedWorld packed(session.world(), packing);
            packed.unpack_into(*used);
            EXPECT_EQ(digest_line(*used, 0), digest_line(session.world(), 0));
            EXPECT_EQ(PackedWorld(*used, packing).size(), packed.size());
            start(*used, Content{&builtin_rules()}, setup_for_level(9, 3));
        }
    }
}

TEST(PackedWorld, IsSmallAndPlaysOnAsItsOriginalDoes) {
    Session session(builtin_rules(), scripted("seed 4; start level 9"));
    for (int round = 0; round < 20; ++round) {
        Session copy = session;
        EXPECT_LT(PackedWorld(session.world()).size(), 56 * 1024);
        EXPECT_LT(PackedWorld(session.world(), WorldPacking::Quick).size(), 160 * 1024);
        for (int frame = 0; frame < 10; ++frame)
            for (Session* each : {&session, &copy}) each->advance({});
        ASSERT_EQ(digest_line(copy.world(), 0), digest_line(session.world(), 0));
    }
}

}  // namespace
}  // namespace whipcrack
