// When a run's time goes on, when it stops, and what the timer makes of it.
#include "formats/replay/snapshot.hpp"
#include "shell/run_desk.hpp"
#include "storage/replay_file.hpp"
#include "support/crowds.hpp"

namespace whipcrack {
namespace {

using Pace = RunDesk;

TEST_F(Pace, AFrozenRunStaysFrozenThroughALoadARestartOrTheTimeline) {
    play();
    key(f5);
    key(key::slash);
    for (const auto& leaps : std::vector<std::vector<Button>>{{f9}, {f7}, {f8}, {'T', key::escape}, {'T', 'T'}}) {
        for (const Button leap : leaps) key(leap);
        const int before = frame();
        key(key::right, 5);
        EXPECT_EQ(frame(), before);
        key(key::period, 5);
        EXPECT_EQ(frame(), before + 1);
    }
}

TEST_F(Pace, KeysThatAreHeldWhileFrozenStayHeldThroughALoad) {
    play();
    key(f5);
    key(key::slash);
    key_down('Z');
    key(f9);
    for (int count = 0; count < 3; ++count) key(key::period);
    EXPECT_LT(world().hero().vy, 0);
}

TEST_F(Pace, TheSpeedLastsUnlessTheNewRunCounts) {
    play();
    key(f5);
    key(key::minus);
    key(f9);
    EXPECT_EQ(run().transport().speed_name(), "1/2");
    key(f8);
    EXPECT_TRUE(run().game().counts());
    EXPECT_TRUE(run().transport().is_at_usual_speed());
}

TEST_F(Pace, TheSameSeedGivesTheSameCavesAfterAChangeOfDetail) {
    play();
    const std::string first = digest();
    shell->change_options([](Save& save) { save.settings.high_detail = false; });
    key(f7, 10);
    EXPECT_EQ(digest(), first);
    key(f8);
    EXPECT_FALSE(run().game().setup().settings.high_detail);
}

using RunTimer = RunDesk;

TEST_F(RunTimer, StopsForGoodOnGivingUp) {
    for (const bool is_custom : {false, true}) {
        is_custom ? play_custom_level(*shell, add_level("a"), RunPlan::Purpose::Practice) : play();
        tick(20);
        give_up();
        const int stopped = run().tape().splits().frames();
        EXPECT_GT(stopped, 20);
        tick(50);
        leave_game_over();
        EXPECT_TRUE(is_custom ? world().screens.menu.open : world().room == Room::Highscores);
        tick(50);
        EXPECT_EQ(run().tape().splits().frames(), stopped);
    }
    tap(key::enter);
    tick(5);
    EXPECT_EQ(run().tape().splits().frames(), 6) << "the level has been loaded again";
}

TEST_F(RunTimer, GoesOnIfTheAnkhBringsHimBack) {
    Setup setup = setup_for_level(7, 1);
    setup.overrides.push_back({"ankh", "1"});
    play(setup);
    give_up();
    tick(20);
    EXPECT_EQ(run().tape().splits().frames(), frame() + 1);
}

TEST_F(RunTimer, HasOneSplitForEachCustomLevelAndEndsWithTheLast) {
    add_level("b");
    add_level("a", "B");
    shell->play(title_plan());
    tick();
    tap(f3);
    tick(20);
    EXPECT_FALSE(run().tape().splits().has_begun());
    load_by_name("A");
    for (int level = 0; level < 2; ++level) {
        walk_to_the_tally();
        leave_the_tally();
    }
    ASSERT_EQ(world().room, Room::CustomFinale);
    const Splits& splits = run().tape().splits();
    ASSERT_EQ(splits.all().size(), 2U);
    EXPECT_EQ(splits.all()[1].level, 2);
    EXPECT_EQ(splits.frames(), splits.all()[1].frames);
}

class Stops : public RunDesk {
protected:
    /// The run on top, with F2 pressed at the title on one more frame.
    Replay into_the_editor() {
        shell->play(title_plan());
        tick(5);
        Replay replay = run().tape().so_far();
        replay.input.append(replay.frames++, std::array{InputEvent{InputEvent::Type::Press, f2}});
        return replay;
    }
};

TEST_F(Stops, AReplayOrSlotThatEntersTheOriginalsEditorIsRefused) {
    const Replay replay = into_the_editor();
    const std::string before = digest();
    const std::string frame_words = ".txt: frame " + std::to_string(replay.frames - 1);
    shell->open_file(scratch.write("bad.txt", format_replay(replay)));
    EXPECT_TRUE(has_text(shell->message(), "bad" + frame_words));
    look("refused-editor");
    scratch.write("data/slots/1.txt", format_snapshot(replay));
    key(f9);
    EXPECT_TRUE(has_text(shell->message(), "1" + frame_words));
    EXPECT_EQ(digest(), before);
    EXPECT_TRUE(run().game().counts());
}

TEST_F(Stops, AReplayWhosePackIsMissingIsRefused) {
    play();
    shell->open_file(scratch.write("bad.txt", "# pack other 0000000000000001\nstart level 1\nframes 5\n"));
    EXPECT_TRUE(has_text(shell->message(), "'other'"));
    EXPECT_FALSE(run().game().is_watching());
    look("refused-pack");
}

TEST_F(Stops, AFullWorldStopsTheRunAndKeepsItSoFar) {
    Replay opening = overflowing_run();
    opening.input = {};
    opening.frames = 0;
    shell->use_pack(crowded_pack());
    record({opening});
    EXPECT_FALSE(shell->lost_output());
    tick(20);
    key('X', 2);
    tick(60);
    ASSERT_TRUE(shell->top().is_menu());
    EXPECT_TRUE(shell->lost_output());
    look("stopped");
    EXPECT_FALSE(stop_reason(world()));
    const auto expect_whole_files = [&] {
        for (const auto& file : {files_in("recordings").at(0), std::filesystem::path(scratch.path("run.txt"))})
            EXPECT_TRUE(digests_of(read_replay(file)).ends_with(digest() + '\n')) << file;
    };
    expect_whole_files();

    choose({"GO BACK 5 SECONDS"});
    EXPECT_EQ(frame(), -1);
    key(key::up, 3);
    EXPECT_EQ(frame(), 2);
    expect_whole_files();

    shell->open_file(scratch.write("full.txt", format_replay(overflowing_run())));
    EXPECT_TRUE(has_text(shell->message(), "more things in it than the limit"));
    EXPECT_FALSE(run().game().is_watching());
}

TEST_F(Stops, AnEditThatWouldStopTheRunIsRefused) {
    Replay replay = into_the_editor();
    replay.input.cut(replay.frames - 1);
    Tape tape(shell->pack(), replay);
    tape.seek(3);
    Timeline with_f2 = tape.replay().input;
    with_f2.set_held(tape.last_frame(), f2, true);
    EXPECT_THROW(tape.change(tape.last_frame(), with_f2, tape.replay().frames), RunStopped);
    EXPECT_EQ(tape.frame(), 3);
    EXPECT_EQ(tape.whole(), replay);
}

}  // namespace
}  // namespace whipcrack
