// Best times, ghosts, races, LiveSplit, and changing a run's input.
#include "search/search.hpp"
#include "session/review.hpp"
#include "shell/run/linked_caves.hpp"
#include "shell/run_desk.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

class Racetrack : public RunDesk {
protected:
    void turn_on(bool Preferences::* field) {
        shell->profile().change_preferences([&](Preferences& next) { next.*field = true; });
    }
    /// From where the run stands, by the keys. It says how many frames that took from the start.
    int finish_level(bool is_fast) {
        const search::Quest quest = search::quest_for_exit(shell->pack(), run().tape().so_far());
        const search::Watch watch{[](const search::Progress& now) { return now.frames_played < 100'000; }};
        const Replay way =
            (is_fast ? search::find_fastest(quest, watch, 1) : search::find_any(quest, watch)).value().replay;
        for (int next = frame() + 1; next < way.frames; ++next) {
            for (const InputEvent& event : way.input.at(next))
                event.type == InputEvent::Type::Press ? key_down(event.button) : key_up(event.button);
            tick();
        }
        EXPECT_TRUE(is_tally(world().room));
        return way.frames;
    }
    Bests bests() { return parse_bests(contents_of(files_in("bests", ".times").at(0)), "bests"); }
    std::vector<std::string_view> tools() { return run().tape().so_far().tools.names(); }
    void undo() { shell->handle({.type = Event::Type::KeyDown, .source = 'Z', .button = 'Z', .control = true}); }
};

TEST_F(Racetrack, KeepsTheBestRunOfASeedAndDrivesLiveSplitOnlyWhenAsked) {
    turn_on(&Preferences::timer);
    play();
    const int fast = finish_level(true);
    EXPECT_EQ(host.livesplit, "");
    turn_on(&Preferences::livesplit);
    play();
    ASSERT_GT(finish_level(false), fast);
    tick(20);
    look("splits");
    EXPECT_TRUE(host.livesplit.starts_with("reset\r\nstarttimer\r\n"));
    EXPECT_TRUE(has_text(host.livesplit, livesplit_time(run().tape().splits().milliseconds()) + "\r\nsplit\r\n"));

    EXPECT_EQ(bests().attempts, 2);
    EXPECT_EQ(bests().runs.at("any").at(0).frames, fast);
    EXPECT_EQ(read_replay(files_in("bests").at(0)).frames, fast);
    choose({"SPEEDRUNNING"});
    look("speedrunning");
    choose({"SAVE THE SPLITS FOR LIVESPLIT"});
    EXPECT_TRUE(has_text(contents_of(host.offered), "<AttemptCount>2</AttemptCount>"));
}

TEST_F(Racetrack, ARunThatHadHelpIsMarkedAndSetsNoBest) {
    play();
    tick(20);
    EXPECT_TRUE(tools().empty());
    key(key::backspace, 3);
    key(key::period);
    key(key::slash, 1);
    finish_level(false);
    EXPECT_EQ(tools(), (std::vector<std::string_view>{"rewinds", "steps"}));
    EXPECT_TRUE(has_text(contents_of(files_in("recordings").at(0)), "# tools rewinds steps\n"));
    EXPECT_TRUE(bests().runs.empty());
    tap(f7);
    EXPECT_TRUE(tools().empty());
}

TEST_F(Racetrack, ARunThatSomeoneElseBeganSetsNoBest) {
    play();
    finish_level(false);
    leave_the_tally();
    const Replay theirs = way_to_caves(run().tape());
    std::filesystem::remove_all(scratch.path("data/bests"));
    turn_on(&Preferences::livesplit);

    shell->play(plan_to_go_on_from(theirs));
    EXPECT_EQ(tools(), std::vector<std::string_view>{"slots"});
    key(key::shift, 2);
    finish_level(false);
    // Nor with no mark.
    shell->play({theirs, RunPlan::Purpose::Practice, RunPlan::Entry::Resume});
    key(key::shift, 2);
    finish_level(false);
    watch_replay(*shell, scratch.write("theirs.txt", format_replay(theirs)));
    key(key::end);
    run().take_over();
    key(key::shift, 2);
    finish_level(false);
    EXPECT_FALSE(std::filesystem::exists(scratch.path("data/bests")));
    EXPECT_EQ(host.livesplit, "");

    key(f7, 10);
    finish_level(false);
    EXPECT_EQ(bests().runs.at("any").size(), 1U) << "from the start, it is his own";
}

TEST_F(Racetrack, AWonRaceHasABestTimeButNoCategory) {
    RunPlan plan = plan_for(*shell, setup_for_level(7, highest_start_level), RunPlan::Purpose::Practice);
    plan.replay.setup.race = true;
    plan.pack = shell->shared_pack();
    const search::Watch watch{[](const search::Progress& now) { return now.frames_played < 5'000'000; }};
    const Replay way = search::find_any(search::quest_for_exit(*plan.pack, plan.replay), watch).value().replay;
    shell->profile().change_preferences([](Preferences& next) { next.category = Category::Low; });
    Racing racing(*shell, plan);
    Tape tape(*plan.pack, plan.replay);
    while (tape.frame() + 1 < way.frames) {
        tape.record(way.input.at(tape.frame() + 1));
        racing.note_frame(tape);
    }
    ASSERT_TRUE(tape.splits().is_won());
    EXPECT_FALSE(tape.splits().conduct().meets(Category::NoShortcuts));
    EXPECT_EQ(Profile(scratch.path("data")).preferences().category, Category::Low);
    EXPECT_EQ(shell->message(), "YOUR BEST TIME IN THIS RACE YET");
    EXPECT_EQ(bests().runs.size(), 1U);
    EXPECT_EQ(files_in("bests").size(), 1U);
    EXPECT_EQ(racing.category(), Category::Any);
}

TEST_F(Racetrack, EachPackHasItsOwnBests) {
    play(setup_for_level(7, 1), RunPlan::Purpose::Earnest);
    Pack mod = shell->pack();
    mod.name = "mod";
    shell->use_pack(std::move(mod));
    play(setup_for_level(7, 1), RunPlan::Purpose::Earnest);
    EXPECT_EQ(files_in("bests", ".times").size(), 2U);
}

TEST_F(Racetrack, ARunFromTheTitleIsRestartedForATimeAndItsBestOpensAtItsStart) {
    watch_replay(*shell, WHIPCRACK_SOURCE_DIR "/content/runs/builtin.txt");
    run().game().seek(600);
    ASSERT_TRUE(run().tape().splits().has_begun());
    const int start = run().tape().splits().start();
    for (int attempt = 0; attempt < 2; ++attempt) {
        restart_on_same_seed(*shell);
        key(key::shift, 2);
        finish_level(false);
    }
    EXPECT_EQ(bests().attempts, 2);
    choose({"SPEEDRUNNING", "WATCH YOUR BEST"});
    EXPECT_NEAR(frame(), start, 2);
}

TEST_F(Racetrack, TheSplitsLeaveThePauseAndTheScoresClear) {
    const auto timer_covers = [&](const std::string& name) {
        shell->say("");
        shell->profile().change_preferences([](Preferences& next) { next.timer = false; });
        const Picture plain = look();
        turn_on(&Preferences::timer);
        const Picture timed = look(name);
        const auto first = std::ranges::mismatch(plain.pixels, timed.pixels).in1 - plain.pixels.begin();
        return plain.height - (first / plain.width);
    };
    watch_replay(*shell, WHIPCRACK_SOURCE_DIR "/content/runs/builtin.txt");
    run().game().seek(2400);
    while (!is_tally(world().room)) run().game().seek(frame() + 1);
    run().take_over();
    key(key::shift, 60);
    EXPECT_LT(timer_covers("splits-tally"), 30);
    leave_the_tally();
    tap(key::escape);
    EXPECT_LT(timer_covers("splits-paused"), 16);
    tap(key::f1);
    tick(90);
    EXPECT_GT(timer_covers("splits-dead"), 100);
    for (int tries = 0; tries < 9 && world().room != Room::Highscores; ++tries) leave_game_over();
    EXPECT_EQ(timer_covers("splits-scores"), 0);
}

TEST_F(Racetrack, GhostsAreDrawnAndChangeNothing) {
    const auto after_a_second = [&] {
        play();
        tick(14);
        shell->say("");
        return std::pair(look("ghost").pixels, digest());
    };
    const auto [alone, line] = after_a_second();
    finish_level(true);
    for (const auto field : {&Preferences::ghost, &Preferences::machine_ghost}) {
        shell->profile().change_preferences([](Preferences& next) { next = {}; });
        turn_on(field);
        const auto [haunted, same_line] = after_a_second();
        EXPECT_TRUE(haunted != alone);
        EXPECT_EQ(same_line, line);
    }
}

TEST_F(Racetrack, TheDailySeedIsARaceThatItsRecordingRepeats) {
    play();
    choose({"NEW GAME", "DAILY SEED"});
    tick(10);
    finish_level(false);
    leave_the_tally();
    EXPECT_EQ(world().run.level, 2);
    const std::string file = scratch.write("race.txt", format_replay(run().tape().so_far()));
    EXPECT_TRUE(read_replay(file).setup.race);
    EXPECT_EQ(last_digest_of(file), digest());
}

TEST_F(Racetrack, DeathIsNamed) {
    play();
    key_down(key::down);
    tick(10);
    key('A', 200);
    look("epitaph");
    EXPECT_EQ(review(shell->pack(), run().tape().so_far()).cause_of_death, "Explosion");
}

TEST_F(Racetrack, FramesAreInsertedDeletedAndPaintedAndAllIsUndone) {
    play();
    key(key::right, 20);
    key('Z', 10);
    const Replay before = run().tape().whole();
    key('T');
    run().step(-25);
    key(key::insert);
    EXPECT_EQ(run().tape().whole().frames, before.frames + 1);
    key(key::erase);
    key(key::erase);
    EXPECT_EQ(run().tape().whole().frames, before.frames - 1);
    run().splicer().paint(30, 59, key::left, true);
    EXPECT_EQ(run().tape().whole().frames, 60);
    look("painted");
    key(key::end);
    EXPECT_EQ(last_digest_of(scratch.write("edited.txt", format_replay(run().tape().whole()))), digest());
    for (int count = 0; count < 4; ++count) undo();
    EXPECT_EQ(run().tape().whole().input, before.input);
    EXPECT_EQ(run().tape().whole().frames, before.frames);
}

TEST_F(Racetrack, ADragPaintsFramesAndIsUndoneAsOne) {
    play();
    tick(60);
    const Replay before = run().tape().whole();
    key('T');
    look();
    constexpr double row_of_up = 162;
    shell->handle({.type = Event::Type::PointerDown, .button = key::left_mouse, .x = 60, .y = row_of_up});
    for (const double x : {80, 105}) shell->handle({.type = Event::Type::PointerMove, .x = x, .y = row_of_up});
    shell->handle({.type = Event::Type::PointerUp, .button = key::left_mouse, .x = 105, .y = row_of_up});
    shell->handle({.type = Event::Type::PointerMove, .x = 150, .y = row_of_up});
    int painted = 0;
    for (int at = 0; at < before.frames; ++at) painted += int{run().tape().replay().input.is_held(at, key::up)};
    EXPECT_EQ(painted, 11);
    undo();
    EXPECT_EQ(run().tape().whole().input, before.input);
}

TEST_F(Racetrack, ADragEndsWhenTheTimelineIsLeft) {
    play();
    tick(60);
    key('T');
    look();
    constexpr double row_of_up = 162;
    shell->handle({.type = Event::Type::PointerDown, .button = key::left_mouse, .x = 60, .y = row_of_up});
    const Timeline clicked = run().tape().replay().input;
    key('T');
    key('T');
    shell->handle({.type = Event::Type::PointerMove, .x = 105, .y = row_of_up});
    EXPECT_EQ(run().tape().replay().input, clicked);
}

TEST_F(Racetrack, KeysArePaintedPastTheClosingOfTheGame) {
    play();
    watch_replay(*shell, scratch.write("closed.txt", "seed 7\nstart level 1\n19 close\nframes 20\n"));
    key(key::end);
    const Real before = world().hero().x;
    run().splicer().paint(20, 30, key::right, true);
    key(key::end);
    EXPECT_GT(world().hero().x, before);
}

TEST_F(Racetrack, ARaceAChangeAndABranchAllGoOnToTheNextCustomLevel) {
    add_level("two");
    play_custom_level(*shell, add_level("one", "TWO"), RunPlan::Purpose::Practice);
    tick(10);
    const std::string begun = scratch.write("begun.txt", format_replay(run().tape().whole()));
    walk_to_the_tally();
    leave_the_tally();
    const Replay further = run().tape().whole();
    const std::string in_two = digest();
    scratch.write("data/branches/on.txt", format_replay(further));

    watch_replay(*shell, begun);
    choose({"STUDY THIS RUN", "EDIT THE INPUT", "SWITCH TO A BRANCH", "on"});
    key(key::end);
    EXPECT_EQ(digest(), in_two);

    watch_replay(*shell, begun);
    run().game().change(0, further.input, further.frames, LiveGame::Author::Player);
    key(key::end);
    EXPECT_EQ(digest(), in_two);

    watch_replay(*shell, begun);
    choose({"RACE THIS REPLAY"});
    walk_to_the_tally();
    leave_the_tally();
    EXPECT_EQ(run().tape().splits().level(), 2);
}

TEST_F(Racetrack, NoCustomLevelDrivesLiveSplit) {
    turn_on(&Preferences::livesplit);
    play_custom_level(*shell, add_level("one"), RunPlan::Purpose::Practice);
    walk_to_the_tally();
    EXPECT_EQ(host.livesplit, "");
}

TEST_F(Racetrack, AReplayIsRacedFromItsOwnStart) {
    play();
    const std::string file = scratch.write("rival.txt", "seed 3\nstart level 1\n0 hold Z 12\nframes 90\n");
    watch_replay(*shell, file);
    choose({"RACE THIS REPLAY"});
    key(key::shift, 8);
    EXPECT_FALSE(run().game().is_watching());
    EXPECT_EQ(run().game().setup().seed, 3);
    Picture haunted;
    run().draw_game(haunted);
    shell->play({run().tape().so_far(), RunPlan::Purpose::Practice, RunPlan::Entry::Resume});
    Picture alone;
    run().draw_game(alone);
    EXPECT_TRUE(haunted.pixels != alone.pixels);
}

TEST_F(Racetrack, AStretchIsImprovedAndABranchBringsTheOldOneBack) {
    play();
    tick(40);
    key(key::right, 12);
    const int frames = run().tape().whole().frames;
    choose({"STUDY THIS RUN", "EDIT THE INPUT"});
    look("edit-the-input");
    choose({"SAVE A BRANCH"});
    shell->handle({.type = Event::Type::Text, .text = "slow"});
    key(key::enter);
    choose({"IMPROVE THE LAST 5 SECONDS"});
    EXPECT_LT(run().tape().whole().frames, frames - 30);
    choose({"STUDY THIS RUN", "EDIT THE INPUT", "SWITCH TO A BRANCH", "slow"});
    EXPECT_EQ(run().tape().whole().frames, frames);
}

TEST_F(Racetrack, AWatchedReplayIsReadAgainWhenItsFileChanges) {
    play();
    const std::filesystem::path file = scratch.write("run.txt", "start level 1\nframes 20\n");
    watch_replay(*shell, file);
    tick(30);
    scratch.write("run.txt", "start level 1\n0 hold right 9\nframes 50\n");
    last_write_time(file, last_write_time(file) + std::chrono::seconds(5));
    tick();
    key(key::end);
    EXPECT_EQ(digest(), last_digest_of(file));
}

TEST_F(Racetrack, TheMenuFindsASeedWithAJetpackInAShop) {
    play();
    choose({"NEW GAME", "FIND A SEED"});
    look("find-a-seed");
    choose({"A JETPACK IN A SHOP"});
    for (int ticks = 0; ticks < 2000 && shell->top().is_menu(); ++ticks) tick();
    EXPECT_TRUE(
        std::ranges::any_of(thing_lines(world()), [](const auto& line) { return line.starts_with("oJetpack "); }));
}

TEST_F(Racetrack, AnIdleTitleShowsTheMachinesRunUntilAKeyIsPressed) {
    shell->play(title_plan());
    tick(Showpiece::idle_ticks_before + 200);
    const Picture shown = look("showpiece");
    EXPECT_EQ(world().room, Room::Title);
    Picture title;
    run().draw_game(title);
    EXPECT_TRUE(shown.pixels != title.pixels);
    key(key::down);
    EXPECT_TRUE(look().pixels == title.pixels);
    choose({"SPEEDRUNNING", "WATCH THE MACHINE'S BEST RUN"});
    key(key::end);
    EXPECT_TRUE(run().tape().splits().is_won());
}

}  // namespace
}  // namespace whipcrack
