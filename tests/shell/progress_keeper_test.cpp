#include "storage/progress_keeper.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "content/load.hpp"
#include "game/world/world.hpp"
#include "shell/run/live_game.hpp"
#include "storage/replay_file.hpp"
#include "storage/warn.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class Keeper : public testing::Test {
protected:
    Save saved() const { return parse_save(scratch.read("data/save.txt"), "save.txt"); }
    int saved_crates() const { return saved().totals.front(); }

    static void open_crates(ProgressKeeper& keeper, int crates) {
        keeper.note_frame(high_scores_of(keeper.loaded().records), {.crates_opened = crates});
    }

    Scratch scratch;
    std::filesystem::path folder = scratch.path("data");
};

TEST_F(Keeper, WritesOnlyChangesAndAtMostOnceASecond) {
    ProgressKeeper keeper(folder);
    open_crates(keeper, 0);
    keeper.flush();
    EXPECT_FALSE(std::filesystem::exists(folder));
    open_crates(keeper, 1);
    for (int frame = 0; frame < 29; ++frame) open_crates(keeper, 2);
    EXPECT_EQ(saved_crates(), 1);
    open_crates(keeper, 2);
    EXPECT_EQ(saved_crates(), 2);
    open_crates(keeper, 3);
    keeper.flush();
    EXPECT_EQ(saved_crates(), 3);
}

TEST_F(Keeper, GamesAtOnceLoseNothingOfEachOthers) {
    const auto play = [&](int money) {
        ProgressKeeper keeper(folder);
        Records records = keeper.loaded().records;
        records.money = std::max(records.money, money);
        for (int crates = 1; crates <= 20; ++crates) {
            ++records.plays;
            keeper.note_frame(high_scores_of(records), {.crates_opened = crates});
            keeper.flush();
        }
    };
    std::thread other(play, 900);
    play(500);
    other.join();
    EXPECT_EQ(saved_crates(), 40);
    EXPECT_EQ(saved().records, (Records{.first_time = false, .money = 900, .plays = 40}));
}

TEST_F(Keeper, AChangeOfOptionsIsSavedAtOnce) {
    ProgressKeeper keeper(folder);
    keeper.change_options([](Save& save) { save.settings.full_screen = true; });
    EXPECT_EQ(saved(), Save{.settings = {.full_screen = true}});
}

TEST_F(Keeper, EachDamagedSaveIsKeptAndPlayGoesOnFromTheLastGoodOne) {
    scratch.write("data/save.txt", "first");
    ProgressKeeper keeper(folder);
    open_crates(keeper, 5);
    scratch.write("data/save.txt", "second");
    open_crates(keeper, 6);
    keeper.flush();
    EXPECT_EQ(scratch.read("data/save.damaged-1.txt"), "first");
    EXPECT_EQ(scratch.read("data/save.damaged-2.txt"), "second");
    EXPECT_EQ(saved_crates(), 6);
}

TEST_F(Keeper, ANewerSaveIsNeverWrittenOver) {
    ProgressKeeper running(folder);
    scratch.write("data/save.txt", "whipcrack-save 2");
    ProgressKeeper started_later(folder);
    open_crates(running, 1);
    open_crates(started_later, 1);
    EXPECT_TRUE(running.is_failing());
    EXPECT_EQ(scratch.read("data/save.txt"), "whipcrack-save 2");
}

TEST_F(Keeper, ASaveThatCouldNotBeReadAtFirstIsWarnedOfAndAddedTo) {
    {
        ProgressKeeper earlier(folder);
        open_crates(earlier, 3);
    }
    std::filesystem::rename(folder / "save.txt", folder / "away.txt");
    std::filesystem::create_directory(folder / "save.txt");
    while (take_unseen_warning()) {
    }
    ProgressKeeper keeper(folder);
    EXPECT_TRUE(take_unseen_warning().value_or("").ends_with("once it can be read"));
    std::filesystem::remove(folder / "save.txt");
    std::filesystem::rename(folder / "away.txt", folder / "save.txt");
    open_crates(keeper, 4);
    EXPECT_EQ(saved_crates(), 7);
}

TEST_F(Keeper, WhatCouldNotBeSavedIsSavedLater) {
    ProgressKeeper keeper(folder);
    scratch.write("data", "a file in the folder's way");
    open_crates(keeper, 4);
    EXPECT_TRUE(keeper.is_failing());
    std::filesystem::remove(folder);
    keeper.flush();
    EXPECT_FALSE(keeper.is_failing());
    EXPECT_EQ(saved_crates(), 4);
}

TEST_F(Keeper, ALiveGamesCountsAreAddedAndTheRecordingHasTheSaveAsItWas) {
    Save before{.records = {.first_time = false, .money = 700}, .settings = {.scale = 2}};
    before.totals.fill(10);
    before.keys[static_cast<std::size_t>(Action::Bomb)] = 'B';
    scratch.write("data/save.txt", format_save(before));
    ProgressKeeper keeper(folder);
    Replay opening{.setup = setup_for_level(7, 1)};
    opening.setup.overrides.push_back({"life", "99"});  // a blast counts only if he survives it
    apply_save(keeper.loaded(), opening.setup);

    const Pack pack = builtin_pack(Parts::Silent);
    Transcript transcript({.record_to = scratch.path("run.txt")});
    LiveGame game(pack, opening, {.transcript = &transcript, .keeper = &keeper});
    game.press(1, 40);
    for (int frame = 0; frame < 200; ++frame) {
        if (frame == 20) game.press(2, 'B');
        game.tick();
    }
    game.close();
    game.tick();

    const Replay recording = read_replay(scratch.path("run.txt"));
    Session again(pack, recording);
    while (again.frame() + 1 < recording.frames) again.advance(recording.input.at(again.frame() + 1));
    Totals wanted = totals_of(again.world().statistics);
    EXPECT_NE(wanted, Totals{});
    for (int& total : wanted) total += 10;
    EXPECT_EQ(saved().totals, wanted);
    EXPECT_EQ(recording.setup, opening.setup);
    EXPECT_TRUE(has_text(scratch.read("run.txt"), "highscore 9000700 \"MONEY\""));
}

}  // namespace
}  // namespace whipcrack
