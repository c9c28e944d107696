// Which recordings last, and other things that a key or a drop must not cost the player.
#include "storage/recordings.hpp"

#include <chrono>

#include "shell/app.hpp"
#include "shell/editor/editor.hpp"
#include "shell/run_desk.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;
using Purpose = RunPlan::Purpose;

class Recordings : public RunDesk {
protected:
    /// The one file that `action` adds.
    fs::path recording_of(const std::function<void()>& action) {
        const auto before = files_in("recordings");
        action();
        auto added = files_in("recordings");
        std::erase_if(added, [&](const fs::path& file) { return std::ranges::count(before, file) > 0; });
        EXPECT_EQ(added.size(), 1U);
        return added.at(0);
    }
    void die_with_money(int money, Purpose purpose) {
        Setup setup = setup_for_level(7, 1);
        setup.overrides.push_back({"money", std::to_string(money)});
        play(setup, purpose);
        give_up();
    }
    void win() {
        play_custom_level(*shell, add_level("a"), Purpose::Practice);
        walk_to_the_tally();
        leave_the_tally();
    }
    std::vector<fs::path> wins() {
        auto files = files_in("recordings");
        std::erase_if(files, [](const fs::path& file) { return worth_of(file) != Worth::Win; });
        return files;
    }
    void age_all(int days) {
        for (const fs::path& file : files_in("recordings"))
            fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::days(days));
    }
    void fill_the_room() { fs::resize_file(scratch.write("data/recordings/large.txt", ""), room_for_recordings); }
};

TEST_F(Recordings, OutlastAnyNumberOfRestartsAndLoads) {
    const fs::path first = recording_of([&] { play(); });
    key(f5);
    age_all(1000);
    for (int count = 0; count < 120; ++count) {
        key(count % 2 == 0 ? f7 : f9);
        key(key::left, 2);
    }
    EXPECT_TRUE(fs::exists(first));
    EXPECT_EQ(files_in("recordings").size(), 121U);
}

TEST_F(Recordings, GoOnlyWhenOldAndCrowdedOutAndNeverIfTheyMatter) {
    const fs::path record = recording_of([&] { die_with_money(900, Purpose::Earnest); });
    const fs::path no_record = recording_of([&] { die_with_money(800, Purpose::Earnest); });
    const fs::path practice = recording_of([&] { die_with_money(5000, Purpose::Practice); });
    const fs::path won = recording_of([&] { win(); });
    std::vector<fs::path> kept{record, won};
    for (const char* name : {"best.txt", "2009-09-01-120000-99.txt", "2001-01-01-000000.txt"}) {
        const fs::path file = recording_of([&] { play(); });
        play();
        fs::rename(file, kept.emplace_back(file.parent_path() / name));
    }
    kept.emplace_back(
        scratch.write("data/recordings/2008-01-01-000000.txt", "# whipcrack-replay 1\nseed 1\nframes 9\n"));
    EXPECT_EQ(worth_of(record), Worth::Record);
    EXPECT_EQ(worth_of(won), Worth::Win);
    choose({"REPLAYS"});
    look("replays");

    age_all(days_to_keep_recordings - 1);
    fill_the_room();
    prune_recordings(won.parent_path());
    EXPECT_TRUE(fs::exists(no_record) && fs::exists(practice));

    age_all(days_to_keep_recordings + 1);
    fill_the_room();
    play();
    for (const fs::path& file : kept) EXPECT_TRUE(fs::exists(file)) << file;
    EXPECT_EQ(files_in("recordings").size(), kept.size() + 2) << "with the large one and the new one";
}

TEST_F(Recordings, OfAWinOrARecordSurviveARewindOverIt) {
    for (const bool wins : {true, false}) {
        const fs::path file = recording_of([&] { wins ? win() : die_with_money(900, Purpose::Earnest); });
        const std::string text = contents_of(file);
        const fs::path branch = recording_of([&] {
            key(key::backspace, 8);
            tick();
        });
        EXPECT_EQ(contents_of(file), text);
        EXPECT_EQ(last_digest_of(branch), digest());
        EXPECT_EQ(worth_of(branch), Worth::Recent);
    }
}

TEST_F(Recordings, KeepALongBranchThatIsAbandonedButNotAShortOne) {
    play();
    tick(1000);
    key(key::backspace, 30);
    tick();
    EXPECT_EQ(files_in("recordings").size(), 1U);
    const std::string abandoned = digest();
    key('T');
    key(key::home);
    key('T');
    key(key::left, 3);
    EXPECT_TRUE(some_recording_ends_with(abandoned));
    EXPECT_TRUE(some_recording_ends_with(digest()));
}

TEST_F(Recordings, KeepALongRunThatWasChangedAndThenAbandoned) {
    play();
    tick(1000);
    run().open_timeline();
    run().splicer().paint(400, 402, 'Z', true);
    const std::string changed = digest();
    key(key::home);
    key('T');
    key(key::left, 3);
    EXPECT_TRUE(some_recording_ends_with(changed));
}

TEST_F(Recordings, KeepChangesToAReplayWhoseFileIsThenSavedAgain) {
    add_level("a");
    play();
    const fs::path file = scratch.write("old.txt", "seed 7\nstart level 1\nframes 40\n");
    shell->open_file(file);
    key(key::end);
    run().splicer().paint(10, 20, key::right, true);
    const std::string changed = digest();
    auto save_again = [&, time = last_write_time(file)](const std::string& text) mutable {
        scratch.write("old.txt", text);
        last_write_time(file, time += std::chrono::seconds(5));
        tick();
    };
    save_again("seed 7\nstart level 1\nframes 40\n");
    EXPECT_EQ(digest(), changed);
    save_again("seed 7\nstart level 1\nframes 41\n");
    EXPECT_NE(digest(), changed);
    EXPECT_EQ(frame(), 39);
    const std::size_t count = files_in("recordings").size();
    save_again("seed 7\nstart level 1\nframes 42\n");
    EXPECT_EQ(files_in("recordings").size(), count);
    EXPECT_TRUE(some_recording_ends_with(changed));
}

TEST_F(Recordings, KeepWhatWasPlayedBetweenTwoSwitchesOfBranch) {
    play();
    const Replay branch = run().tape().whole();
    run().open_timeline();
    run().splicer().replace(branch);
    run().leave_timeline();
    key(key::right, 10);
    const std::string played = digest();
    run().open_timeline();
    run().splicer().replace(branch);
    EXPECT_NE(digest(), played);
    EXPECT_TRUE(some_recording_ends_with(played));
}

TEST_F(Recordings, KeepTheChangesMadeToAWatchedReplay) {
    play();
    shell->open_file(scratch.write("old.txt", "seed 7\nstart level 1\nframes 40\n"));
    for (int count = 0; count < 20; ++count) key(key::right);
    for (int count = 0; count < 4; ++count) key(key::down);
    const fs::path file = recording_of([&] {
        for (const Button button : {key::enter, key::right, key::enter, key::end}) key(button);
    });
    EXPECT_EQ(read_replay(file).input, run().tape().replay().input);
    EXPECT_TRUE(has_text(contents_of(file), " press "));
}

TEST_F(Recordings, HaveOneWinForAllTheChangesToIt) {
    const fs::path played = recording_of([&] { win(); });
    const std::string text = contents_of(played);
    run().open_timeline();
    const int last = run().tape().last_frame();
    const fs::path changed = recording_of([&] {
        for (int at = 0; at < 5; ++at) run().splicer().paint(at, at, 'P', true);
    });
    const Timeline winning = run().tape().replay().input;
    for (int count = 0; count < 3; ++count) {
        run().splicer().paint(0, last, key::up, false);
        ASSERT_FALSE(run().tape().session_at(last).win());
        EXPECT_EQ(read_replay(changed).input, winning);
        run().splicer().undo();
    }
    EXPECT_EQ(wins().size(), 2U);
    EXPECT_EQ(files_in("recordings").size(), 3U) << "with the last version that did not win";
    EXPECT_EQ(contents_of(played), text);

    // A win that he goes on to play takes the place of neither.
    run().game().seek(3);
    run().take_over();
    walk_to_the_tally();
    leave_the_tally();
    const std::string second_win = digest();
    run().open_timeline();
    run().splicer().paint(0, 0, 'P', false);
    EXPECT_EQ(wins().size(), 4U);
    EXPECT_EQ(read_replay(changed).input, winning);
    EXPECT_TRUE(some_recording_ends_with(second_win));
}

TEST_F(Recordings, OfTwoCopiesInOneSecondAreTwoFiles) {
    App other(host, scratch.path("data"), shell->pack());
    play();
    other.play(plan_for(other, setup_for_level(8, 1), Purpose::Practice));
    for (int count = 0; count < 5; ++count) other.tick();
    tick(5);
    EXPECT_TRUE(some_recording_ends_with(digest()));
    EXPECT_TRUE(some_recording_ends_with(digest_line(other.run()->tape().world(), other.run()->tape().frame())));
}

using Slots = RunDesk;

TEST_F(Slots, KeepAsideWhatWasNotOfThisRun) {
    scratch.write("data/slots/1.txt", "# whipcrack-snapshot 2 0\n");
    play();
    key(f5, 5);
    key(f5);
    const std::string first = scratch.read("data/slots/1.txt");
    key(f8, 5);
    key(f5);
    EXPECT_TRUE(has_text(shell->message(), "1.earlier-2.txt"));
    EXPECT_EQ(scratch.read("data/slots/1.earlier-1.txt"), "# whipcrack-snapshot 2 0\n");
    EXPECT_EQ(scratch.read("data/slots/1.earlier-2.txt"), first);
    EXPECT_EQ(files_in("slots").size(), 3U);
}

TEST_F(Slots, KeepAsideAnotherAttemptAtTheSameSeed) {
    play();
    key(key::left, 5);
    key(f5);
    const std::string first = scratch.read("data/slots/1.txt");
    start_again();
    play();
    key(f5);
    const std::string second = scratch.read("data/slots/1.txt");
    key(f7, 20);
    key(f5);
    EXPECT_EQ(scratch.read("data/slots/1.earlier-1.txt"), first);
    EXPECT_EQ(scratch.read("data/slots/1.earlier-2.txt"), second);
}

TEST_F(Slots, KeepAsideAnEarlierAttemptInOneRecording) {
    play_custom_level(*shell, add_level("a"), Purpose::Practice);
    tick(20);
    key(f5);
    const std::string first = scratch.read("data/slots/1.txt");
    give_up();
    tick(50);
    leave_game_over();
    tick(50);
    tap(key::enter);
    tick(5);
    ASSERT_TRUE(run().tape().splits().is_running());
    key(f5);
    EXPECT_EQ(scratch.read("data/slots/1.earlier-1.txt"), first);
}

TEST_F(Slots, LeaveNoCopiesOfOneRun) {
    const auto play_and_save = [&](int slot, Button button) {
        key(button, 4);
        key(key::backspace, 3);
        key(button, 9);
        shell->sitting().slot = slot;
        key(f5);
    };
    play();
    play_and_save(1, key::left);
    for (const Button button : {key::right, key::left, key::down}) {
        play_and_save(2, button);
        shell->sitting().slot = 1;
        key(f9);
        play_and_save(1, button);
    }
    start_again();
    play(setup_for_level(8, 1));
    key(f9);
    play_and_save(1, key::right);
    EXPECT_EQ(files_in("slots").size(), 2U);
}

class RunAtStake : public RunDesk {
protected:
    void drop_a_replay() { shell->open_file(scratch.write("old.txt", "seed 9\nstart level 1\nframes 40\n")); }
};

TEST_F(RunAtStake, OutlastsADropOnTheTally) {
    const std::string level = add_level("a");
    shell->play(title_plan());
    tick();
    tap(f3);
    load_by_name("A");
    walk_to_the_tally();
    const std::string before = digest();
    shell->open_file(level);
    choose({"END THE TEST RUN"});
    EXPECT_EQ(digest(), before);
}

TEST_F(RunAtStake, OutlastsADropOnAReplayThatHidesIt) {
    play(setup_for_level(7, 1), Purpose::Earnest);
    drop_a_replay();
    shell->open_file(add_level("a"));
    EXPECT_EQ(run().purpose(), Purpose::Trial);
    EXPECT_TRUE(shell->has_run_at_stake());
}

TEST_F(RunAtStake, IsEndedFromAReplayThatHidesItOnlyIfThePlayerAgrees) {
    play(setup_for_level(7, 1), Purpose::Earnest);
    drop_a_replay();
    key(f7);
    look("end-this-game");
    choose({"KEEP PLAYING"});
    EXPECT_TRUE(shell->has_run_at_stake());
    key(f7);
    choose({"END IT"});
    EXPECT_FALSE(shell->has_run_at_stake());
    EXPECT_EQ(run().game().setup().seed, 9);
}

TEST_F(RunAtStake, IsNoneOnceHeIsDead) {
    play(setup_for_level(7, 1), Purpose::Earnest);
    give_up();
    EXPECT_FALSE(shell->has_run_at_stake());
}

TEST_F(RunAtStake, IsAskedAboutOnceForAFrontEnd) {
    const auto follow_link = [&](int seed) { shell->ask_to_end_run([this, seed] { play_seed(*shell, seed); }); };
    play(setup_for_level(7, 1), Purpose::Earnest);
    drop_a_replay();
    follow_link(3);
    choose({"END IT"});
    EXPECT_EQ(run().game().setup().seed, 3);
    follow_link(4);
    EXPECT_EQ(run().game().setup().seed, 4);
}

TEST_F(RunAtStake, IsTheOnlyOneThatCountsWhileItWaitsUnderTheEditor) {
    play(setup_for_level(7, 1), Purpose::Earnest);
    open_editor(*shell);
    EXPECT_FALSE(shell->has_unsaved_work());
    key('Z');
    key(key::down);
    key('X');
    EXPECT_TRUE(shell->has_unsaved_work());
    drop_a_replay();
    key(f8, 5);
    EXPECT_FALSE(run().game().counts());
    EXPECT_TRUE(shell->has_run_at_stake());
}

TEST_F(RunAtStake, WaitsWhenItIsHeldAndStillCounts) {
    play(setup_for_level(7, 1), Purpose::Earnest);
    const int before = frame();
    shell->hold();
    tick(10);
    EXPECT_EQ(frame(), before);
    key(key::left, 3);
    EXPECT_EQ(frame(), before + 3);
    EXPECT_TRUE(run().game().counts());
}

TEST_F(RunAtStake, BeginsWithRecordsThatWereSavedElsewhere) {
    shell->play(title_plan());
    tick(40);
    const Records imported{.first_time = false, .money = 700, .plays = 4, .wins = 3};
    scratch.write("data/save.txt", format_save({.records = imported}));
    choose({"NEW GAME", "THE WHOLE GAME"});
    tick(40);
    EXPECT_EQ(records_of(world().high_scores), imported);
    EXPECT_EQ(parse_save(scratch.read("data/save.txt"), "").records, imported);
}

}  // namespace
}  // namespace whipcrack
