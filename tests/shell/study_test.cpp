// Rewind, slots, the timeline, the timer and captures.

#include "content/png.hpp"
#include "formats/digest/digest.hpp"
#include "formats/replay/snapshot.hpp"
#include "game/world/world.hpp"
#include "shell/desk.hpp"
#include "shell/run/starts.hpp"
#include "storage/replay_file.hpp"
#include "support/texts.hpp"

namespace whipcrack {

namespace {

class Study : public Desk {
protected:
    void wander() {
        key(key::right, 20);
        key('Z', 8);
        key(key::left, 25);
        key('X', 12);
    }
};

TEST_F(Study, FreezesAndStepsEitherWayWithTheKeysThatAreHeld) {
    play();
    key(key::slash, 5);
    const std::string before = digest();
    key_down('Z');
    for (int count = 0; count < 3; ++count) key(key::period, 2);
    look("frozen");
    EXPECT_EQ(frame(), 11);
    EXPECT_LT(world().hero().vy, 0);
    for (int count = 0; count < 3; ++count) key(key::comma);
    EXPECT_EQ(digest(), before);
    key(key::slash, 2);
    EXPECT_LT(world().hero().vy, 0) << "the key is still held";
}

TEST_F(Study, SlowsDownAndSpeedsUp) {
    play();
    key(key::minus);
    key(key::minus, 16);
    EXPECT_EQ(frame(), 8 + 4);
    for (int count = 0; count < 3; ++count) key(key::equals);
    tick(5);
    EXPECT_EQ(frame(), 8 + 4 + 10);
}

TEST_F(Study, ARunWithRewindsAndEditsIsAnOrdinaryReplay) {
    play();
    key('A', 2);
    wander();
    EXPECT_EQ(world().run.bombs, 3);
    key_down(key::left);
    tick();
    key_down(key::backspace);
    key_up(key::left);
    tick(35);
    key_up(key::backspace);
    EXPECT_EQ(world().run.bombs, 4);
    wander();

    key('T');
    key(key::home);
    for (int count = 0; count < 10; ++count) key(key::right);
    for (int count = 0; count < 5; ++count) key(key::down);
    key(key::enter);
    key(key::page_down);
    EXPECT_EQ(world().run.ropes, 3) << "the rope key was switched on in the past";
    look("timeline");
    key(key::escape);
    wander();
    choose({"STUDY THIS RUN", "SAVE AS A REPLAY"});
    look("study");
    EXPECT_EQ(last_digest_of(host.offered), digest());
    EXPECT_EQ(last_digest_of(files_in("recordings").at(0)), digest());
}

TEST_F(Study, AReplayCanBeSoughtEditedAndTakenOverByMouse) {
    const std::string text = "seed 7\nstart level 1\nset life 99\nframes 2000\n5 hold right 30\n";
    play();
    shell->open_file(scratch.write("old.txt", text));
    tick(20);
    look("watching");
    click(160, 226);
    EXPECT_NEAR(frame(), 1000, 5);
    const int middle = frame();
    click(160, 50);
    click(160, 50);
    click(160, 50);
    tick(3);
    EXPECT_EQ(frame(), middle);
    click(150, 202);
    EXPECT_EQ(world().run.bombs, 3);
    click(150, 202);
    EXPECT_EQ(run().tape().replay().input, read_replay(scratch.path("old.txt")).input);
    click(70, 234);
    tick(3);
    key(key::left, 10);
    EXPECT_EQ(frame(), middle + 10);
    EXPECT_EQ(last_digest_of(files_in("recordings").at(0)), digest());
    EXPECT_EQ(scratch.read("old.txt"), text);
    choose({"CLOSE THIS REPLAY"});
    EXPECT_EQ(frame(), 8) << "the run below has waited";
}

TEST_F(Study, SeekingGivesTheSameWorldByAnyRoute) {
    const Replay replay = parse_replay("seed 3\nstart level 1\nset life 9999\nframes 16000\n5 hold right 9000\n", "");
    Tape tape(shell->pack(), replay);
    std::map<int, std::string> wanted;
    for (Session plain(shell->pack(), replay); plain.frame() < 15999; plain.advance(replay.input.at(plain.frame() + 1)))
        if (plain.frame() % 7 == 0) wanted[plain.frame()] = digest_line(plain.world(), plain.frame());
    for (const int goal : {15995, 0, 7007, 7000, 6993, 6300, 14700, 147, 154}) {
        tape.seek(goal);
        EXPECT_EQ(digest_line(tape.world(), tape.frame()), wanted.at(goal));
    }
}

TEST_F(Study, SlotsLastAcrossRestarts) {
    play();
    wander();
    key(key::function(6));
    key(key::function(5));
    const std::string saved = digest();
    start_again();
    play(setup_for_level(99, 5));
    key(key::function(9));
    EXPECT_EQ(shell->message(), "SLOT 1 IS EMPTY");
    hand = Hand::Pad;
    choose({"STUDY THIS RUN", "SLOT", "LOAD THE SLOT"});
    tick(5);
    EXPECT_EQ(digest(), saved);
    pad(PadButton::Left, 5);
    EXPECT_EQ(last_digest_of(files_in("recordings").at(0)), digest());
}

TEST_F(Study, ASnapshotThatWillNotDoIsRefusedWithItsCause) {
    play();
    wander();
    key(key::function(5));
    const std::string good = scratch.read("data/slots/1.txt");
    Replay foreign = parse_snapshot(good, "");
    foreign.pack = {"other", 1};
    wander();
    const std::string before = digest();
    for (const auto& [bytes, cause] : std::to_array<std::pair<std::string, std::string>>({
             {replace_all(good, "snapshot 1", "snapshot 2"), "format is version '2'"},
             {replace_all(good, "seed 7", "seed 8"), "damaged"},
             {good.substr(0, good.size() - 12), "damaged"},
             {"", "not a snapshot"},
             {format_snapshot(foreign), "needs the pack 'other'"},
         })) {
        scratch.write("data/slots/1.txt", bytes);
        key(key::function(9));
        EXPECT_TRUE(has_text(shell->message(), cause));
        EXPECT_EQ(digest(), before);
    }
    look("refused");
}

TEST_F(Study, RestartingGivesTheSameCavesEvenFromTheTitle) {
    scratch.write("data/save.txt", "whipcrack-save 1\nscores.first-time no\nend\n");
    start_again();
    play_whole_game(*shell, RunPlan::Entry::Title);
    key(key::left, 1);
    const auto door = std::ranges::find_if(world().entities.awake(),
                                           [&](Slot slot) { return world().entities[slot].kind == Kind::PlainDoor; });
    ASSERT_NE(door, world().entities.awake().end());
    const Real middle = world().entities[*door].x + 8;
    for (int tries = 0; tries < 900 && world().room == Room::Title; ++tries) {
        const Real away = middle - world().hero().x;
        key(abs(away) < 5 ? key::up : away < 0 ? key::left : key::right, 1);
        if (world().player.stance == Stance::Climbing) key('Z', 1);
        tick();
    }
    ASSERT_EQ(world().room, Room::Level);
    const int start = run().tape().splits().start();
    const std::string first = digest_line(run().tape().session_at(start).world(), start);
    wander();
    key(key::backspace, 1);
    key(key::escape, 2);
    key(key::function(1), 2);
    EXPECT_FALSE(run().game().counts());
    key(key::function(7));
    EXPECT_EQ(digest(), first);
}

TEST_F(Study, TheTimerSplitsAtEachExit) {
    play();
    choose({"SETTINGS", "TIMER AND SPLITS"});
    Setup setup = setup_for_level(7, 1);
    world().entities.each_anywhere([&](const Entity& it) {
        if (it.kind == Kind::Exit) setup.player_at = {it.x.raw() + 8, it.y.raw() + 8};
    });
    play(setup);
    key(key::up, 2);
    while (world().in_level() && frame() < 200) tick();
    const int left = frame();
    tick(30);
    look("splits");
    ASSERT_EQ(run().tape().splits().all().size(), 1U);
    EXPECT_EQ(run().tape().splits().all()[0].frames, left + 1);
    EXPECT_EQ(run().tape().splits().all()[0].level, 1);
    EXPECT_EQ(run().tape().splits().frames(), left + 31);
    key(key::backspace, 20);
    EXPECT_TRUE(run().tape().splits().all().empty());
    EXPECT_EQ(clock_text((65 * 30) + 10), "1:05.33");
}

TEST_F(Study, EachOverlayShowsAndSmoothMotionOnlyDraws) {
    play();
    key_down(key::right);
    key('Z', 8);
    for (int waited = 0; world().player.frames_falling == 0 && waited < 30; ++waited) tick();
    for (const Button overlay : {'1', '2', '3', '4'}) {
        const Picture before = look();
        key(overlay);
        EXPECT_FALSE(look("overlays").pixels == before.pixels) << overlay;
    }
    choose({"SETTINGS", "SMOOTH MOTION"});
    leave_menus();
    tick(20);
    key('Z', 2);
    const std::string before = digest();
    const Picture early = shell->draw(0.1);
    EXPECT_FALSE(shell->draw(0.6).pixels == early.pixels);
    EXPECT_EQ(digest(), before);
    EXPECT_EQ(last_digest_of(files_in("recordings").at(0)), before);
}

TEST_F(Study, SavesAScreenshotAndTheLastTenSeconds) {
    play();
    tick(400);
    key(key::function(12));
    EXPECT_EQ(decode_png(contents_of(host.offered), "").width, 640);
    key(key::function(11), 3);
    shell->quit();
    tick();
    const std::string gif = contents_of(files_in("clips", ".gif").at(0));
    EXPECT_TRUE(gif.starts_with("GIF89a"));
    const std::string each_picture = "\x21\xF9\x04";
    EXPECT_EQ((gif.size() - replace_all(gif, each_picture, "").size()) / each_picture.size(), 300U);
}

TEST_F(Study, ARenamedRecordingIsAmongTheReplays) {
    scratch.write("data/recordings/best.txt", "seed 1\n");
    play();
    choose({"REPLAYS"});
    choose({"best"});
    EXPECT_TRUE(run().game().is_watching());
}

}  // namespace

}  // namespace whipcrack
